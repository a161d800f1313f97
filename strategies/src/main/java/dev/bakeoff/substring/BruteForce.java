package dev.bakeoff.substring;

import dev.bakeoff.core.Strategy;

/**
 * Tries the pattern at each place in turn.
 *
 * <p><b>Cost:</b> a little over n comparisons on ordinary text, but n times m where the pattern
 * nearly matches everywhere. <b>Pick it</b> for short texts, since it needs no set-up.
 */
final class BruteForce implements Strategy<Search, Integer> {
  @Override
  public Integer solve(Search search) {
    String text = search.text();
    String pattern = search.pattern();
    for (int start = 0; start + pattern.length() <= text.length(); start++) {
      int matched = 0;
      while (matched < pattern.length()
          && text.charAt(start + matched) == pattern.charAt(matched)) {
        matched++;
      }
      if (matched == pattern.length()) {
        return start;
      }
    }
    return -1;
  }
}
