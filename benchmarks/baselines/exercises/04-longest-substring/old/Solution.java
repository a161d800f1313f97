import java.util.*;

class Solution {
  public int lengthOfLongestSubstring(String s) {
    int best = 0;
    for (int i = 0; i < s.length(); i++) {
      Set<Character> seen = new HashSet<>();
      int j = i;
      while (j < s.length() && seen.add(s.charAt(j))) j++;
      best = Math.max(best, j - i);
    }
    return best;
  }
}
