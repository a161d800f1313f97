import java.util.Set;
import java.util.TreeSet;

class Solution {
  public int removeDuplicates(int[] nums) {
    Set<Integer> unique = new TreeSet<>();
    for (int x : nums) unique.add(x);
    int k = 0;
    for (int x : unique) nums[k++] = x;
    return k;
  }
}
