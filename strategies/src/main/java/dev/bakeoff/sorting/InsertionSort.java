package dev.bakeoff.sorting;

import dev.bakeoff.core.Strategy;

/**
 * Moves each number left, past those that are larger.
 *
 * <p><b>Cost:</b> one move for each pair that is out of order: n^2/4 on random input, and none on
 * sorted input. <b>Pick it</b> for a few dozen numbers, or for input that is nearly in order.
 */
final class InsertionSort implements Strategy<int[], int[]> {
  @Override
  public int[] solve(int[] a) {
    for (int i = 1; i < a.length; i++) {
      int moving = a[i];
      int at = i;
      for (; at > 0 && a[at - 1] > moving; at--) {
        a[at] = a[at - 1];
      }
      a[at] = moving;
    }
    return a;
  }
}
