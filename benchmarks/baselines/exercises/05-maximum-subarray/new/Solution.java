class Solution {
  public int maxSubArray(int[] nums) {
    // Kadane
    int cur = nums[0], best = nums[0];
    for (int i = 1; i < nums.length; i++) {
      cur = Math.max(nums[i], cur + nums[i]);
      best = Math.max(best, cur);
    }
    return best;
  }
}
