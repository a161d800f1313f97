package dev.bakeoff.core.internal.check.inputs;

/** The sizes at which a workload is tried first, so that a counterexample is small. */
public final class SmallSizes {
  public static final int LARGEST = 1_000;

  private SmallSizes() {}

  /** Steps are short, so that an exponential strategy shows itself slow before it seems hung. */
  public static int after(int size) {
    int power = Integer.highestOneBit(size);
    if (size < 64 || size == power) {
      return size + 1;
    }
    // Sizes around a power of two are where blocks and buffers fill up.
    return (int) Math.max(size + 1L, Math.min(size + size / 8L, 2L * power - 1));
  }

  public static int inputsAt(int size) {
    return size <= 8 ? 100 : size <= 64 ? 8 : 2;
  }
}
