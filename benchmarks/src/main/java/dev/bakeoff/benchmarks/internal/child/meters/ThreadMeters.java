package dev.bakeoff.benchmarks.internal.child.meters;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the processor time and the allocation of this JVM's threads, leaving out those of the
 * harness.
 */
public final class ThreadMeters {
  /** Lets {@link #work} see the JVM's own threads, and so a compilation that is still going on. */
  public static final String JVM_ARG = "--add-opens=java.management/sun.management=ALL-UNNAMED";

  /**
   * Processor time so far.
   *
   * @param compilerNanos of the optimising compiler
   * @param backgroundNanos of all threads but the caller's: compilers, collectors and the user's
   *     own
   * @param programNanos of the caller, the collectors and the user's threads, but of no compiler
   */
  public record Work(long compilerNanos, long backgroundNanos, long programNanos) {}

  private static final int MAX_THREADS = 1_024;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final long[] harness;
  private long started;
  private long[] others = {};
  private boolean[] compiles = {};
  private final String[] names = new String[MAX_THREADS];
  private final long[] internal = new long[MAX_THREADS];
  private @Nullable Object hotspot;
  private @Nullable Method internalTimes;
  private @Nullable Method totalBytes;

  public ThreadMeters(Thread... harness) {
    this.harness = new long[harness.length];
    for (int i = 0; i < harness.length; i++) {
      this.harness[i] = id(harness[i]);
    }
    try {
      hotspot =
          Class.forName("sun.management.ManagementFactoryHelper")
              .getMethod("getHotspotThreadMBean")
              .invoke(null);
      // The method around this one fills a HashMap, and so would change how the user's are
      // compiled.
      internalTimes =
          hotspot.getClass().getMethod("getInternalThreadTimes0", String[].class, long[].class);
      internalTimes.setAccessible(true);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      internalTimes = null;
    }
    try {
      totalBytes = ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
    } catch (NoSuchMethodException e) {
      totalBytes = null;
    }
  }

  public Work work() {
    long compiler = 0;
    long background = 0;
    long compilers = 0;
    for (int i = readInternalTimes() - 1; i >= 0; i--) {
      background += internal[i];
      compiler += isOptimisingCompiler(names[i]) ? internal[i] : 0;
      compilers += names[i].contains("CompilerThread") ? internal[i] : 0;
    }
    // Graal's threads are ordinary ones, which the JVM does not count among its own.
    long[] times = threads.getThreadCpuTime(others());
    for (int i = 0; i < times.length; i++) {
      background += Math.max(0, times[i]);
      compiler += compiles[i] ? Math.max(0, times[i]) : 0;
      compilers += compiles[i] ? Math.max(0, times[i]) : 0;
    }
    return new Work(
        compiler, background, threads.getCurrentThreadCpuTime() + background - compilers);
  }

  /** Where the JVM's threads are hidden, finished compilations stand in for them. */
  private int readInternalTimes() {
    try {
      if (internalTimes != null) {
        return Math.min(MAX_THREADS, (Integer) internalTimes.invoke(hotspot, names, internal));
      }
    } catch (ReflectiveOperationException e) {
      internalTimes = null;
    }
    var compiler = ManagementFactory.getCompilationMXBean();
    names[0] = "CompilerThread";
    internal[0] = compiler == null ? 0 : compiler.getTotalCompilationTime() * 1_000_000;
    return 1;
  }

  /** "C2 CompilerThread0", "JVMCI CompilerThread0" or "JVMCI-native CompilerThread0". */
  private static boolean isOptimisingCompiler(String threadName) {
    return threadName.contains("CompilerThread") && !threadName.startsWith("C1");
  }

  /** Bytes allocated by the calling thread. Reading this allocates nothing. */
  public long ownBytes() {
    return threads.getCurrentThreadAllocatedBytes();
  }

  /**
   * Bytes allocated by the other threads. Before Java 17.0.9 and 21, those that have ended are
   * missed.
   */
  public long othersBytes() {
    try {
      if (totalBytes != null) {
        long bytes = (Long) totalBytes.invoke(threads) - ownBytes();
        for (long ours : harness) {
          bytes -= ours == id(Thread.currentThread()) ? 0 : threads.getThreadAllocatedBytes(ours);
        }
        return bytes;
      }
    } catch (ReflectiveOperationException e) {
      totalBytes = null;
    }
    long bytes = 0;
    for (long each : threads.getThreadAllocatedBytes(others())) {
      bytes += Math.max(0, each);
    }
    return bytes;
  }

  /** Looked up only when a thread has started, since this runs between turns of milliseconds. */
  private long[] others() {
    if (started == threads.getTotalStartedThreadCount()) {
      return others;
    }
    started = threads.getTotalStartedThreadCount();
    long[] ids = threads.getAllThreadIds();
    int count = 0;
    for (long id : ids) {
      boolean other = id != id(Thread.currentThread());
      for (long ours : harness) {
        other &= id != ours;
      }
      if (other) {
        ids[count++] = id;
      }
    }
    others = Arrays.copyOf(ids, count);
    compiles = new boolean[count];
    for (int i = 0; i < count; i++) {
      ThreadInfo thread = threads.getThreadInfo(others[i]);
      compiles[i] = thread != null && isOptimisingCompiler(thread.getThreadName());
    }
    return others;
  }

  @SuppressWarnings("deprecation") // Its replacement came after Java 17.
  private static long id(Thread thread) {
    return thread.getId();
  }
}
