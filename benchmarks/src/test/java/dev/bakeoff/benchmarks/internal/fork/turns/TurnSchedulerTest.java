package dev.bakeoff.benchmarks.internal.fork.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.Metric;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnSchedulerTest {
  private static final TurnPace FIRST = TurnPace.plain(200_000_000);

  private final FakeFork.Core core = new FakeFork.Core();
  private List<ForkState> states;
  private TurnPace pace;
  private long minNanos;

  private FakeFork even(double nanos) {
    return new FakeFork(core, 2_000, input -> nanos);
  }

  private void race(TurnPace given, boolean explore, FakeFork... forks) {
    states = Stream.of(forks).map(FakeFork::state).toList();
    pace = new TurnScheduler(states, 1, minNanos).run(given, explore);
  }

  private double nanos(int fork) {
    return states.get(fork).timing(pace).nanos();
  }

  @Test
  void aSlowSpellFallsOnAllAlike() {
    core.slowing = now -> now > 500e6 && now < 750e6 ? 2 : 1;
    race(FIRST, false, even(2_000), even(2_000));
    assertThat(nanos(0)).isGreaterThan(2_400);
    assertThat(nanos(1) / nanos(0)).isCloseTo(1, within(0.04));
  }

  @Test
  void thePauseInWhichTheHeapGrowsIsNotCharged() {
    FakeFork growing = even(2_000);
    growing.heapGrowsInTurn = 5;
    race(FIRST, false, growing, even(2_000));
    assertThat(nanos(0)).isCloseTo(2_000, within(1.0));
  }

  @Test
  void whereCollectorsAreComparedAForkFillsItsHeap() {
    FakeFork eager = even(2_000);
    eager.protocol = IterationProtocol.ofStrategy(1, Metric.MEAN, 0, 4_000_000);
    race(FIRST, false, eager);
    assertThat(
            states.get(0).timing(pace).measured().stream()
                .mapToLong(turn -> 8 * turn.calls())
                .sum())
        .isBetween(4_000_000L, 4_100_000L);
  }

  @Test
  void nobodyHasAFixedPlaceOrWaitsLong() {
    FakeFork a = even(2_000);
    race(FIRST, false, a, even(2_000), even(2_000));
    List<Long> waits =
        IntStream.range(1, a.turnTimes.size())
            .mapToObj(i -> Math.round((a.turnTimes.get(i) - a.turnTimes.get(i - 1)) / 10e6))
            .toList();
    assertThat(new HashSet<>(waits)).hasSizeGreaterThan(2).allMatch(turns -> turns <= 5);
  }

  private FakeFork resetting() {
    FakeFork fork = even(200_000);
    fork.protocol =
        new IterationProtocol(1, 40_000_000, true, 1_000_000_000, true, 0, 0, Metric.MEAN);
    return fork;
  }

  @Test
  void aTimeThatDependsOnTheIterationIsTakenInTheBenchmarksOwn() {
    FakeFork filling = resetting();
    filling.ageing = age -> 1 + age / 1e9;
    race(FIRST, true, filling, resetting());
    assertThat(pace.ownNanos()).isEqualTo(1_000_000_000);
    // A call takes 1 + t, so in a second there are ln 2 of them.
    assertThat(nanos(0) / nanos(1)).isCloseTo(1 / Math.log(2), within(0.01));
  }

  @Test
  void aCostlySetUpOnlyMakesIterationsAsLongAsItself() {
    FakeFork costly = resetting();
    costly.setUpNanos = 90_000_000;
    race(FIRST, true, costly, resetting());
    assertThat(pace.ownNanos()).isNull();
    assertThat(costly.ordered).last().isEqualTo(90_000_000L);
  }

  @Test
  void evenCodeKeepsItsShortTurns() {
    race(FIRST, true, even(2_000), even(90_000));
    assertThat(pace).isEqualTo(FIRST);
  }

  @Test
  void codeThatLivesInACacheGetsTimeToRefillIt() {
    FakeFork cached = even(2_000);
    cached.refillNanos = 20e6;

    race(FIRST, true, cached, even(2_000));
    assertThat(pace.settleNanos()).isEqualTo(25_000_000);
    assertThat(nanos(0)).isEqualTo(2_000);
  }

  /** One input in 500 costs a thousand times more, so the mean is 2.998 times the usual. */
  @ParameterizedTest
  @ValueSource(doubles = {3_000, 300_000})
  void rareCostlyInputsCountAsOftenAsThePoolHoldsThem(double usual) {
    Supplier<FakeFork> spiky =
        () -> new FakeFork(core, 2_000, input -> input % 500 == 77 ? 1_000 * usual : usual);
    race(FIRST, true, spiky.get(), even(2 * usual));
    assertThat(nanos(0) / nanos(1)).isCloseTo(1.499, within(0.02));
    race(pace, false, spiky.get(), even(2 * usual));
    assertThat(nanos(0) / nanos(1)).isCloseTo(1.499, within(0.02));
  }

  @Test
  void soIsOneWhoseInputsTheCrossCheckFoundAlike() {
    FakeFork slow = even(20e6);
    slow.checkedPeakNanos = 30_000_000L;
    race(FIRST, true, slow);
    assertThat(slow.ran).isLessThan(2e9);
  }

  @Test
  void oneThatPutsWorkOffIsMeasuredForLongerThanItsRival() {
    int[] calls = {0};
    var deferring = new FakeFork(core, 2_000, input -> ++calls[0] % 200_000 == 0 ? 2e9 : 2_000);
    deferring.protocol = IterationProtocol.ofStrategy(1, Metric.MEAN, 4_800_000_000L, 0);
    FakeFork steady = even(4_000);
    race(FIRST, false, deferring, steady);
    assertThat(nanos(0)).isGreaterThan(2 * nanos(1));
    assertThat(steady.ran).isLessThan(1e9);
  }

  @Test
  void aLongerForkMeetsWorkThatIsDoneOnlyNowAndThen() {
    int[] calls = {0};
    minNanos = 6_000_000_000L;
    race(
        FIRST,
        false,
        new FakeFork(core, 2_000, input -> ++calls[0] % 200_000 == 0 ? 3e8 : 1_500),
        even(2_000));
    assertThat(nanos(0)).isGreaterThan(1.2 * nanos(1));
  }

  @Test
  void oneThatIsFarBehindIsSparedTheWholePool() {
    FakeFork slow = even(20e6);
    race(FIRST, true, even(2_000), slow);
    assertThat(slow.ran).isLessThan(2e9);
  }

  @Test
  void oneThatOnlySeemsFarBehindIsNot() {
    var spiky = new FakeFork(core, 2_000, input -> input % 500 == 77 ? 1e9 : 3_000);
    var spikier = new FakeFork(core, 2_000, input -> input == 1_999 ? 2e10 : 900_000);
    race(FIRST, true, spiky, spikier);
    assertThat(nanos(1)).isCloseTo(10.9e6, withinPercentage(3));
  }

  @Test
  void aForkThatNeverFallsQuietIsMeasuredAloneAndEnded() {
    FakeFork noisy = even(2_000);
    noisy.restless = true;
    FakeFork rival = even(2_000);
    race(FIRST, false, rival, noisy);
    assertThat(rival.turnTimes).isNotEmpty().allMatch(time -> time > noisy.closedAt);
    assertThat(nanos(1)).isEqualTo(2_000);
  }

  @ParameterizedTest
  @ValueSource(doubles = {30e6, 200e6})
  void theRestGoOnWhenOneIsLost(double after) {
    FakeFork lost = even(2_000);
    lost.diesAfter = after;
    race(FIRST, true, lost, even(3_000));
    assertThat(states.get(0).died()).isNotNull();
    assertThat(lost.closedAt).isLessThan(core.now);
    assertThat(nanos(1)).isEqualTo(3_000);
  }
}
