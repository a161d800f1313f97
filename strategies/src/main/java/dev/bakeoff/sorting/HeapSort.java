package dev.bakeoff.sorting;

import dev.bakeoff.core.Strategy;

/**
 * Arranges the numbers as a heap, then moves its largest to the end, again and again.
 *
 * <p><b>Cost:</b> 2 n lg n comparisons at most, between places that lie far apart. <b>Pick it</b>
 * when no input may be slow, and there is no room for a second array.
 */
final class HeapSort implements Strategy<int[], int[]> {
  @Override
  public int[] solve(int[] a) {
    for (int parent = a.length / 2 - 1; parent >= 0; parent--) {
      sink(a, parent, a.length);
    }
    for (int end = a.length - 1; end > 0; end--) {
      Swaps.swap(a, 0, end);
      sink(a, 0, end);
    }
    return a;
  }

  private static void sink(int[] a, int parent, int end) {
    while (parent < end / 2) {
      int child = 2 * parent + 1;
      if (child + 1 < end && a[child + 1] > a[child]) {
        child++;
      }
      if (a[parent] >= a[child]) {
        return;
      }
      Swaps.swap(a, parent, child);
      parent = child;
    }
  }
}
