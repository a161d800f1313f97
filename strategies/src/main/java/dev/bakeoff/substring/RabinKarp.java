package dev.bakeoff.substring;

import dev.bakeoff.core.Strategy;

/**
 * Slides a hash of m characters along the text, and compares only where it equals the pattern's.
 *
 * <p><b>Cost:</b> two multiplications for each of the n characters, and no table. Only texts that
 * are made to collide with its hash take longer. <b>Pick it</b> to look for many patterns of one
 * length.
 */
final class RabinKarp implements Strategy<Search, Integer> {
  /** Any large odd number does. The hash is taken modulo 2^64, by overflow. */
  private static final long BASE = 0x9E3779B97F4A7C15L;

  @Override
  public Integer solve(Search search) {
    String text = search.text();
    String pattern = search.pattern();
    int m = pattern.length();
    if (m > text.length()) {
      return -1;
    }
    long wanted = 0;
    long window = 0;
    long leavingWeight = 1;
    for (int i = 0; i < m; i++) {
      wanted = wanted * BASE + pattern.charAt(i);
      window = window * BASE + text.charAt(i);
      leavingWeight *= BASE;
    }
    for (int start = 0; ; start++) {
      if (window == wanted && text.startsWith(pattern, start)) {
        return start;
      } else if (start + m == text.length()) {
        return -1;
      }
      window = window * BASE + text.charAt(start + m) - leavingWeight * text.charAt(start);
    }
  }
}
