package dev.bakeoff.sorting;

/** The one move that most sorts share. */
final class Swaps {
  private Swaps() {}

  static void swap(int[] a, int i, int j) {
    int held = a[i];
    a[i] = a[j];
    a[j] = held;
  }
}
