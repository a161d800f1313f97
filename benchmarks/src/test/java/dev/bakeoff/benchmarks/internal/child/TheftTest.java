package dev.bakeoff.benchmarks.internal.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class TheftTest {
  @Test
  void aWaitOfItsOwnIsNoTheft() throws InterruptedException {
    var theft = new Theft();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      theft.lap();
      Thread.sleep(40);
      least = Math.min(least, theft.lap());
    }
    assertThat(least).isLessThan(30_000_000);
  }

  @Test
  void moreThreadsThanProcessorsAre() {
    var done = new AtomicBoolean();
    var theft = new Theft();
    for (int i = 0; i < 3 * Runtime.getRuntime().availableProcessors(); i++) {
      Child.daemon(
          () -> {
            while (!done.get()) {}
          });
    }
    try {
      theft.lap();
      for (long end = System.nanoTime() + 200_000_000; System.nanoTime() < end; ) {}
      assertThat(theft.lap()).isGreaterThan(1_000_000);
    } finally {
      done.set(true);
    }
  }
}
