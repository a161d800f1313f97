package example;

/** Takes a set time by the clock, which differs by far more between branches than noise can. */
public final class Work {
  private Work() {}

  public static long run() {
    long end = System.nanoTime() + 1_000_000;
    while (System.nanoTime() < end) {
      Thread.onSpinWait();
    }
    return end;
  }
}
