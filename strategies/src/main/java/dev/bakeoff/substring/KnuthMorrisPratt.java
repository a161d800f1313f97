package dev.bakeoff.substring;

import dev.bakeoff.core.Strategy;

/**
 * Never steps back in the text. After a mismatch it goes on with the longest start of the pattern
 * that also ends what had matched.
 *
 * <p><b>Cost:</b> 2n comparisons at most, and a table of m. <b>Pick it</b> when no input may be
 * slow, or the text is a stream.
 */
final class KnuthMorrisPratt implements Strategy<Search, Integer> {
  @Override
  public Integer solve(Search search) {
    String text = search.text();
    String pattern = search.pattern();
    int[] fallBack = new int[pattern.length() + 1];
    for (int i = 1; i < pattern.length(); i++) {
      fallBack[i + 1] = extend(pattern, fallBack, fallBack[i], pattern.charAt(i));
    }
    int read = 0;
    int matched = 0;
    while (matched < pattern.length() && read < text.length()) {
      matched = extend(pattern, fallBack, matched, text.charAt(read++));
    }
    return matched == pattern.length() ? read - matched : -1;
  }

  /** How much of the pattern has matched after one more character. */
  private static int extend(String pattern, int[] fallBack, int matched, char next) {
    while (matched > 0 && pattern.charAt(matched) != next) {
      matched = fallBack[matched];
    }
    return pattern.charAt(matched) == next ? matched + 1 : 0;
  }
}
