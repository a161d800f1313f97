package dev.bakeoff.benchmarks.internal.child;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.samples.Timing;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  /** Feeds 25 ms iterations until the fork is done. */
  private static Timing fork(IntFunction<Double> nanos, IntPredicate compiling) {
    var warmUp = new WarmUp(false);
    for (int i = 0; ; i++) {
      var iteration = new Timing.Iteration(nanos.apply(i), (long) Math.ceil(25e6 / nanos.apply(i)));
      Timing done = warmUp.add(new WarmUp.Step(iteration, compiling.test(i) ? 20_000_000 : 0, 8));
      if (done != null) {
        return done;
      }
    }
  }

  @Test
  void plainCodeIsDoneQuickly() {
    Timing fork = fork(i -> i == 0 ? 900.0 : 100.0, i -> i == 0);

    assertThat(fork.settled()).isTrue();
    assertThat(fork.warmup()).hasSize(3);
    assertThat(fork.measured()).hasSize(8).allMatch(iteration -> iteration.nanos() == 100);
    assertThat(fork.allocatedBytes()).isEqualTo(8);
  }

  @Test
  void aFlatStretchIsNotKeptWhileTheCompilerWorks() {
    Timing fork = fork(i -> i < 40 ? 5_000.0 : 60.0, i -> i < 40);
    assertThat(Timing.mean(fork.measured())).isEqualTo(60);
  }

  @Test
  void slowCallsWaitUntilTheCompilerCouldHaveStarted() {
    Timing fork = fork(i -> i < 18 ? 100_000.0 : 60.0, i -> false);
    assertThat(Timing.mean(fork.measured())).isEqualTo(60);
  }

  @Test
  void aFallingStretchIsNotKept() {
    Timing fork = fork(i -> Math.max(100, 1_000 * Math.pow(0.9, i)), i -> false);
    assertThat(Timing.mean(fork.measured())).isLessThan(120);
  }

  @Test
  void aForkThatNeverSettlesIsFlagged() {
    assertThat(fork(i -> 100.0, i -> true).settled()).isFalse();
  }

  @Test
  void aCallOfSecondsIsMadeTwice() {
    Timing fork = fork(i -> 3e9, i -> true);
    assertThat(List.of(fork.warmup().size(), fork.measured().size())).containsExactly(1, 1);
  }
}
