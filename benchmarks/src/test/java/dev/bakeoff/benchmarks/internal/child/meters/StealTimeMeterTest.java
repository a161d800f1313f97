package dev.bakeoff.benchmarks.internal.child.meters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class StealTimeMeterTest {
  @Test
  void aWaitOfItsOwnIsNoTheft() throws InterruptedException {
    var stealTime = new StealTimeMeter();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      stealTime.sinceLastCall();
      Thread.sleep(40);
      least = Math.min(least, stealTime.sinceLastCall());
    }
    assertThat(least).isLessThan(30_000_000);
  }

  @Test
  void moreThreadsThanProcessorsAre() {
    var done = new AtomicBoolean();
    var stealTime = new StealTimeMeter();
    for (int i = 0; i < 3 * Runtime.getRuntime().availableProcessors(); i++) {
      DaemonThreads.start(
          () -> {
            while (!done.get()) {}
          });
    }
    try {
      stealTime.sinceLastCall();
      for (long end = System.nanoTime() + 200_000_000; System.nanoTime() < end; ) {}
      assertThat(stealTime.sinceLastCall()).isGreaterThan(1_000_000);
    } finally {
      done.set(true);
    }
  }
}
