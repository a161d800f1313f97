package dev.bakeoff.benchmarks.internal.wire;

/**
 * Tells a fork to run one JMH iteration.
 *
 * @param start the input of the pool to begin with, or {@link #NEXT}
 * @param yields whether another fork runs next, so that this one must first wait for its threads to
 *     go idle
 */
public record IterationCommand(long nanos, int start, boolean yields) {
  /** Go on from where the last iteration ended. */
  public static final int NEXT = -1;

  /** Has a JMH benchmark of the user's tear down and end. */
  public static final IterationCommand LAST = new IterationCommand(-1, NEXT, false);

  /** Runs no iteration, but starts Flight Recorder, in place of any earlier recording. */
  public static final IterationCommand RECORD = new IterationCommand(-2, NEXT, false);

  /** Starts to take stack traces instead. */
  public static final IterationCommand SAMPLE_STACKS = new IterationCommand(-4, NEXT, false);

  /** Asks what either has found. */
  public static final IterationCommand REPORT = new IterationCommand(-3, NEXT, false);

  /**
   * Asks a fork that has fallen silent where it is. The thread that listens for commands replies.
   */
  public static final IterationCommand WHERE = new IterationCommand(-5, NEXT, false);

  public boolean isLast() {
    return nanos == LAST.nanos;
  }

  public String encode() {
    return Wire.numbers(nanos, start, yields ? 1 : 0);
  }

  public static IterationCommand decode(String line) {
    long[] numbers = Wire.numbers(line);
    return new IterationCommand(numbers[0], (int) numbers[1], numbers[2] != 0);
  }
}
