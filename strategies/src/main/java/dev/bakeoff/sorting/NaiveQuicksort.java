package dev.bakeoff.sorting;

import dev.bakeoff.core.Strategy;

/**
 * Splits the numbers into those below the first and the rest, then sorts each part.
 *
 * <p><b>Cost:</b> 1.39 n lg n on random input, but n^2/2 where the first number is always the
 * least: on sorted input, or on equal numbers. <b>Pick it</b> only for input that is known to be
 * shuffled.
 */
final class NaiveQuicksort implements Strategy<int[], int[]> {
  @Override
  public int[] solve(int[] a) {
    sort(a, 0, a.length);
    return a;
  }

  private static void sort(int[] a, int from, int to) {
    while (to - from > 1) {
      int split = from;
      for (int i = from + 1; i < to; i++) {
        if (a[i] < a[from]) {
          Swaps.swap(a, ++split, i);
        }
      }
      Swaps.swap(a, from, split);
      // Only the smaller part gets a call, so a bad input is slow but cannot overflow the stack.
      if (split - from < to - split) {
        sort(a, from, split);
        from = split + 1;
      } else {
        sort(a, split + 1, to);
        to = split;
      }
    }
  }
}
