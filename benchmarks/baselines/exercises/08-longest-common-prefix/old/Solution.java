class Solution {
  public String longestCommonPrefix(String[] strs) {
    String best = "";
    for (int len = 1; len <= strs[0].length(); len++) {
      String prefix = strs[0].substring(0, len);
      for (String s : strs) {
        if (!s.startsWith(prefix)) return best;
      }
      best = prefix;
    }
    return best;
  }
}
