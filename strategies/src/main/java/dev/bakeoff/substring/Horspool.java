package dev.bakeoff.substring;

import dev.bakeoff.core.Strategy;
import java.util.Arrays;

/**
 * Compares from the right, and then skips as far as the text's character under the pattern's end
 * allows. It is Boyer-Moore with only its rule for a mismatched character.
 *
 * <p><b>Cost:</b> about n/m comparisons on ordinary text, n times m at worst, and a table of 256.
 * <b>Pick it</b> for a long pattern in a large alphabet.
 */
final class Horspool implements Strategy<Search, Integer> {
  @Override
  public Integer solve(Search search) {
    String text = search.text();
    String pattern = search.pattern();
    int last = pattern.length() - 1;
    // Characters with one low byte share a skip, which is then the shorter and so is safe.
    int[] skips = new int[256];
    Arrays.fill(skips, pattern.length());
    for (int i = 0; i < last; i++) {
      skips[pattern.charAt(i) & 0xFF] = last - i;
    }
    for (int start = 0;
        start + last < text.length();
        start += skips[text.charAt(start + last) & 0xFF]) {
      int i = last;
      while (i >= 0 && text.charAt(start + i) == pattern.charAt(i)) {
        i--;
      }
      if (i < 0) {
        return start;
      }
    }
    return -1;
  }
}
