package dev.bakeoff.benchmarks.internal.child.meters;

/**
 * Detects another program on the same core (simultaneous multithreading). It times a fixed piece of
 * work that keeps all arithmetic units busy, which takes half as long again while the core's other
 * hardware thread is in use.
 */
public final class CoreContentionProbe {
  private static final int STEPS = 1_000;

  /** Kept so that the work is not optimised away. */
  private static long sink;

  private CoreContentionProbe() {}

  /** Enough calls for the optimising compiler to take it up. */
  public static void warmUp() {
    for (int i = 0; i < 1_500; i++) {
      work();
    }
  }

  /**
   * The shortest of a few timings, so that an interrupt or a core that has just woken does not
   * count.
   */
  public static long nanos() {
    long best = Long.MAX_VALUE;
    for (int i = 0; i < 3; i++) {
      long start = System.nanoTime();
      work();
      work();
      work();
      work();
      best = Math.min(best, System.nanoTime() - start);
    }
    return best;
  }

  private static void work() {
    long a = sink;
    long b = a + 1;
    long c = a + 2;
    long d = a + 3;
    long e = a + 4;
    long f = a + 5;
    long step = a | 1;
    for (int i = 0; i < STEPS; i++) {
      a = (a + step) ^ 0x55;
      b = (b + step) ^ 0x33;
      c = (c + step) ^ 0x0f;
      d = (d + step) ^ 0x47;
      e = (e + step) ^ 0x71;
      f = (f + step) ^ 0x2d;
    }
    sink = a ^ b ^ c ^ d ^ e ^ f;
  }
}
