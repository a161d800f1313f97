package dev.bakeoff.benchmarks.internal.child.meters;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ThreadMetersTest {
  /** Graal's compiler threads are ordinary Java threads with such a name. */
  @Test
  void aCompilerThatIsAJavaThreadIsNotTakenForIdle() throws InterruptedException {
    var meters = new ThreadMeters();
    var worked = new Semaphore(0);
    var read = new Semaphore(0);
    long before = meters.work().compilerNanos();
    var graal =
        new Thread(
            () -> {
              while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 300_000_000) {
                Thread.onSpinWait();
              }
              worked.release();
              read.acquireUninterruptibly();
            },
            "JVMCI-native CompilerThread0");
    graal.start();
    worked.acquire();
    long during = meters.work().compilerNanos();
    read.release();
    assertThat(during - before).isGreaterThanOrEqualTo(300_000_000);
  }
}
