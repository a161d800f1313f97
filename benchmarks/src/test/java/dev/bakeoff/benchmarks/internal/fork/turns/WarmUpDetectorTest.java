package dev.bakeoff.benchmarks.internal.fork.turns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.TurnPace;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpDetectorTest {
  private final FakeFork.Core core = new FakeFork.Core();

  private FakeFork fork(double nanos) {
    return new FakeFork(core, 1, input -> nanos);
  }

  private static ForkTiming timing(FakeFork fork) {
    return timing(fork.state());
  }

  private static ForkTiming timing(ForkState state) {
    return state.timing(
        new TurnScheduler(List.of(state), 1, 0)
            .run(new TurnPace(2_000_000, 64_000_000, false, null), false));
  }

  @Test
  void plainCodeIsDoneQuickly() {
    FakeFork fork = fork(1_000);
    fork.compiling = ran -> ran < 25e6;
    ForkTiming timing = timing(fork);
    assertThat(timing.settled()).isTrue();
    assertThat(timing.nanos()).isEqualTo(1_000);
    assertThat(timing.allocatedBytes()).isEqualTo(8);
    assertThat(fork.ran).isLessThan(250e6);
  }

  @Test
  void aFlatStretchIsNotKeptWhileTheCompilerWorks() {
    FakeFork fork = fork(1_000);
    fork.coldness = ran -> ran < 1e9 ? 80 : 1;
    fork.compiling = ran -> ran < 1e9;
    assertThat(timing(fork).nanos()).isEqualTo(1_000);
  }

  @Test
  void slowCallsWaitUntilTheCompilerCouldHaveStarted() {
    FakeFork fork = fork(1_000);
    fork.coldness = ran -> ran < 450e6 ? 100 : 1;
    assertThat(timing(fork).nanos()).isEqualTo(1_000);
  }

  @Test
  void turnsThatTheCompilerDisturbsAreDropped() {
    FakeFork fork = fork(1_000);
    fork.coldness = ran -> ran < 210e6 ? 2 : 1;
    fork.compiling = ran -> ran > 170e6 && ran < 230e6;
    assertThat(timing(fork).nanos()).isEqualTo(1_000);
  }

  @Test
  void aFallingStretchIsNotKept() {
    FakeFork fork = fork(1_000);
    fork.compiling = ran -> ran < 500e6;
    fork.coldness = ran -> Math.max(1, 1_000 * Math.pow(0.85, ran / 25e6));
    assertThat(timing(fork).nanos()).isLessThan(1_200);
  }

  @Test
  void aForkThatNeverSettlesIsFlagged() {
    FakeFork fork = fork(10_000);
    fork.compiling = ran -> true;
    assertThat(timing(fork).settled()).isFalse();
  }

  @Test
  void aCallOfSecondsIsMadeTwice() {
    FakeFork fork = fork(3e9);
    assertThat(timing(fork).settled()).isTrue();
    assertThat(fork.ran).isEqualTo(6e9);
  }

  @Test
  void slowCallsWaitToCatchUpWithAnEarlierForkButNotForEver() {
    FakeFork late = fork(3e6);
    late.coldness = ran -> ran < 1.3e9 ? 4 : 1;
    FakeFork slow = fork(12e6);

    assertThat(timing(late.state().after(3e6)).nanos()).isEqualTo(3e6);
    assertThat(timing(slow.state().after(3e6)))
        .returns(12e6, ForkTiming::nanos)
        .returns(true, ForkTiming::settled);
    assertThat(slow.ran).isLessThan(3.5e9);
  }
}
