class Solution {
  public List<List<Integer>> threeSum(int[] nums) {
    Set<List<Integer>> found = new HashSet<>();
    int n = nums.length;
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        for (int k = j + 1; k < n; k++) {
          if (nums[i] + nums[j] + nums[k] == 0) {
            List<Integer> t = Arrays.asList(nums[i], nums[j], nums[k]);
            Collections.sort(t);
            found.add(t);
          }
        }
      }
    }
    return new ArrayList<>(found);
  }
}
