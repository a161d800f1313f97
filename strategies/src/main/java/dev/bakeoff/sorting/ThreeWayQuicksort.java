package dev.bakeoff.sorting;

import dev.bakeoff.core.Strategy;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Splits the numbers into those below a random one, equal to it and above it. The equal ones are
 * done.
 *
 * <p><b>Cost:</b> n lg n is expected on any input, and n if there are few different values. <b>Pick
 * it</b> where values repeat.
 */
final class ThreeWayQuicksort implements Strategy<int[], int[]> {
  @Override
  public int[] solve(int[] a) {
    sort(a, 0, a.length);
    return a;
  }

  private static void sort(int[] a, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int pivot = a[ThreadLocalRandom.current().nextInt(from, to)];
    int below = from;
    int above = to;
    for (int i = from; i < above; ) {
      if (a[i] < pivot) {
        Swaps.swap(a, below++, i++);
      } else if (a[i] > pivot) {
        Swaps.swap(a, i, --above);
      } else {
        i++;
      }
    }
    sort(a, from, below);
    sort(a, above, to);
  }
}
