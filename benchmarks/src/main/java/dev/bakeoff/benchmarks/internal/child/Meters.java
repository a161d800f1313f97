package dev.bakeoff.benchmarks.internal.child;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.Method;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads how much the JIT compiler has worked, and how much the benchmark has allocated. */
public final class Meters {
  /** Lets {@link #compilerNanos} see a compilation that is still going on. */
  public static final String JVM_ARG = "--add-exports=java.management/sun.management=ALL-UNNAMED";

  /** A little more than JMH allocates on the benchmark's thread in each iteration. */
  static final long HARNESS_BYTES = 768;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private @Nullable Object hotspot;
  private @Nullable Method internalTimes;

  Meters() {
    try {
      hotspot =
          Class.forName("sun.management.ManagementFactoryHelper")
              .getMethod("getHotspotThreadMBean")
              .invoke(null);
      internalTimes =
          Class.forName("sun.management.HotspotThreadMBean").getMethod("getInternalThreadCpuTimes");
    } catch (ReflectiveOperationException | LinkageError e) {
      internalTimes = null;
    }
  }

  /** The optimising compiler's processor time; failing that, the time of finished compilations. */
  long compilerNanos() {
    if (internalTimes == null) {
      var compiler = ManagementFactory.getCompilationMXBean();
      return compiler == null ? 0 : compiler.getTotalCompilationTime() * 1_000_000;
    }
    try {
      long nanos = 0;
      for (var thread : ((Map<?, ?>) internalTimes.invoke(hotspot)).entrySet()) {
        nanos += optimises((String) thread.getKey()) ? (Long) thread.getValue() : 0;
      }
      // Graal's threads are ordinary ones, which the JVM does not count among its own.
      for (long id : threads.getAllThreadIds()) {
        ThreadInfo thread = threads.getThreadInfo(id);
        nanos +=
            thread != null && optimises(thread.getThreadName()) ? threads.getThreadCpuTime(id) : 0;
      }
      return nanos;
    } catch (ReflectiveOperationException e) {
      internalTimes = null;
      return compilerNanos();
    }
  }

  /** "C2 CompilerThread0", "JVMCI CompilerThread0" or "JVMCI-native CompilerThread0". */
  static boolean optimises(String threadName) {
    return threadName.contains("CompilerThread") && !threadName.startsWith("C1");
  }

  /** By all live threads but the caller's, so that a parallel stream is counted too. */
  long allocatedBytes() {
    long bytes = 0;
    long self = ownThreadId();
    for (long id : threads.getAllThreadIds()) {
      bytes += id == self ? 0 : Math.max(0, threads.getThreadAllocatedBytes(id));
    }
    return bytes;
  }

  @SuppressWarnings("deprecation") // Its replacement came after Java 17.
  private static long ownThreadId() {
    return Thread.currentThread().getId();
  }
}
