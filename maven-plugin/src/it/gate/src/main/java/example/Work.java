package example;

/** Takes a set time by the clock, so that no machine's noise can change a verdict. */
public final class Work {
  private Work() {}

  public static long run() {
    long end = System.nanoTime() + 300_000;
    while (System.nanoTime() < end) {
      Thread.onSpinWait();
    }
    return end;
  }
}
