import java.util.*;

class Solution {
  public int lengthOfLongestSubstring(String s) {
    int[] last = new int[128];
    Arrays.fill(last, -1);
    int best = 0, left = 0;
    for (int right = 0; right < s.length(); right++) {
      char c = s.charAt(right);
      left = Math.max(left, last[c] + 1);
      last[c] = right;
      best = Math.max(best, right - left + 1);
    }
    return best;
  }
}
