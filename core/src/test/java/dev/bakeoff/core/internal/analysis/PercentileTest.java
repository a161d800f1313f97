package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.stats.Ruling;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PercentileTest {
  private static Cases.Forks sampled(String id, double percentile, long calls) {
    var timing =
        new ForkTiming(
            List.of(),
            List.of(new ForkTiming.Iteration(1, calls, new ForkTiming.Turn(0, 1, 1, 0))),
            true,
            null,
            null,
            percentile,
            null);
    return new Cases.Forks(
        Cases.forks(id).subject(),
        IntStream.range(0, 9)
            .mapToObj(round -> Cases.sample(new SubjectId(id, null), round, timing))
            .toList());
  }

  private static CaseEvidence p99(Cases.Forks... all) {
    CaseEvidence evidence = Cases.of(all);
    return evidence.with(
        evidence.raceCase().with(new Series("p", "w", "sample", Metric.P99, Map.of())));
  }

  @Test
  void aPercentileHasItsShareOfCallsAboveIt() {
    var calls = new TreeMap<>(Map.of(10L, 98_950L, 20L, 950L, 30L, 100L));

    assertThat(Metric.P99.percentileOf(calls)).isEqualTo(20);
    assertThat(Metric.P99_9.percentileOf(calls)).isEqualTo(20);
    calls.put(30L, 101L);
    assertThat(Metric.P99_9.percentileOf(calls)).isEqualTo(30);
  }

  @Test
  void aFewCallsDoNotMakeTheirSlowestAPercentile() {
    assertThat(Metric.P99_9.percentileOf(new TreeMap<>(Map.of(10L, 95L, 9_000L, 5L))))
        .isEqualTo(10);
  }

  @Test
  void oneWithTooFewCallsCanLoseButNotWin() {
    var losing = new Standings(p99(sampled("few", 900, 200), sampled("many", 300, 5_000)));

    assertThat(losing.winner()).isEqualTo("many");
    assertThat(losing.rows().get(1).nanos()).isCloseTo(900, within(1.0));
    assertThat(new Standings(p99(sampled("few", 100, 200), sampled("many", 300, 5_000))).winner())
        .isNull();
  }

  @Test
  void twoThatAreMostlyTheTimerDoNotTie() {
    CaseEvidence alike = p99(sampled("a", 40, 5_000), sampled("b", 40, 5_000));

    assertThat(new Standings(alike).result()).isEqualTo(Standings.Result.TIE);
    assertThat(
            new Standings(alike.plus(List.of(Cases.sample(null, 0, ForkTiming.of(30, null)))))
                .rulings()
                .get(0)
                .obstacle())
        .isEqualTo(Ruling.Obstacle.TIMER);
  }
}
