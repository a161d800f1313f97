/**
 * This never steps back in the text, and so misses a match that begins inside a failed one. Mend it
 * without stepping back: work out, for each part of the pattern, how much of it still matches.
 *
 * <p>Grade it with: bakeoff verify substring --entry exercises/substring --strategy Solution.java
 * --max-cost n --worst
 */
public class Solution {
  public int indexOf(String text, String pattern) {
    int read = 0;
    int matched = 0;
    while (matched < pattern.length() && read < text.length()) {
      matched = text.charAt(read++) == pattern.charAt(matched) ? matched + 1 : 0;
    }
    return matched == pattern.length() ? read - matched : -1;
  }
}
