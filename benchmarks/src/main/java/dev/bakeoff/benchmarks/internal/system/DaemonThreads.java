package dev.bakeoff.benchmarks.internal.system;

/** Starts background threads that do not keep the JVM alive. */
public final class DaemonThreads {
  private DaemonThreads() {}

  public static Thread start(Runnable code) {
    var thread = new Thread(code);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
