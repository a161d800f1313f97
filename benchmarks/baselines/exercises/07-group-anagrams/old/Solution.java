import java.util.*;

class Solution {
  public List<List<String>> groupAnagrams(String[] strs) {
    List<List<String>> groups = new ArrayList<>();
    for (String s : strs) {
      boolean placed = false;
      for (List<String> group : groups) {
        if (isAnagram(group.get(0), s)) {
          group.add(s);
          placed = true;
          break;
        }
      }
      if (!placed) groups.add(new ArrayList<>(List.of(s)));
    }
    return groups;
  }

  private boolean isAnagram(String a, String b) {
    if (a.length() != b.length()) return false;
    int[] count = new int[26];
    for (int i = 0; i < a.length(); i++) {
      count[a.charAt(i) - 'a']++;
      count[b.charAt(i) - 'a']--;
    }
    for (int c : count) {
      if (c != 0) return false;
    }
    return true;
  }
}
