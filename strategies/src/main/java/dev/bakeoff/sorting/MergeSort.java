package dev.bakeoff.sorting;

import dev.bakeoff.core.Strategy;

/**
 * Sorts each half, then merges the two.
 *
 * <p><b>Cost:</b> n lg n on any input, and a second array. <b>Pick it</b> when no input may be
 * slow, and memory is no concern.
 */
final class MergeSort implements Strategy<int[], int[]> {
  @Override
  public int[] solve(int[] a) {
    sort(a.clone(), a, 0, a.length);
    return a;
  }

  /**
   * Both arrays hold the same numbers in this range. They swap roles at each level, to save a copy.
   */
  private static void sort(int[] source, int[] target, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    sort(target, source, from, middle);
    sort(target, source, middle, to);
    int left = from;
    int right = middle;
    for (int i = from; i < to; i++) {
      boolean takesLeft = right == to || (left < middle && source[left] <= source[right]);
      target[i] = source[takesLeft ? left++ : right++];
    }
  }
}
