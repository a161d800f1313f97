package dev.bakeoff.core.internal.check;

/** The sizes at which a workload is tried first, so that a counterexample is small. */
final class SmallSizes {
  static final int LARGEST = 1_000;

  private SmallSizes() {}

  /** Steps are short, so that an exponential strategy shows itself slow before it seems hung. */
  static int after(int size) {
    return size < 64 ? size + 1 : size + size / 8;
  }

  static int inputsAt(int size) {
    return size <= 8 ? 100 : size <= 64 ? 8 : 2;
  }
}
