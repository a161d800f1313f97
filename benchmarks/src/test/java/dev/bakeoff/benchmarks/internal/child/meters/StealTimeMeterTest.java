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
    // A busy machine may keep it waiting after a sleep, but not after every one.
    for (int i = 0; i < 500 && least >= 30_000_000; i++) {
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
      long stolen = 0;
      for (int i = 0; i < 500 && stolen <= 1_000_000; i++) {
        for (long end = System.nanoTime() + 50_000_000; System.nanoTime() < end; ) {}
        stolen = stealTime.sinceLastCall();
      }
      assertThat(stolen).isGreaterThan(1_000_000);
    } finally {
      done.set(true);
    }
  }
}
