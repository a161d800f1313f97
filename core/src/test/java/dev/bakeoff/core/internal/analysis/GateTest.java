package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.analysis.Change.Kind;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {

  @ParameterizedTest
  @CsvSource({
    "115, 9, 0.02, REGRESSED",
    "115, 6, 0.02, UNRESOLVED",
    "200, 3, 0.01, REGRESSED",
    "107, 10, 0.05, UNRESOLVED", // slower, but not shown to be by more than 5%
    "102, 9, 0.01, WITHIN",
    "100, 6, 0.001, UNRESOLVED",
    "98, 9, 0.001, WITHIN",
    "80, 9, 0.02, IMPROVED",
  })
  void verdicts(double nanos, int rounds, double wobble, Kind verdict) {
    Heat heat =
        Heats.heat(
            Heats.build("new", Heats.steady("a", nanos, rounds, wobble)),
            Heats.build("old", Heats.steady("a", 100, rounds, 0)));

    Change change = Report.of(Heats.run(List.of(heat))).changes().get(0);
    assertThat(change.id()).isEqualTo("a");
    assertThat(change.ratio()).isCloseTo(nanos / 100, within(0.01));
    assertThat(change.verdict()).isEqualTo(verdict);
  }

  @Test
  void savedRunsAreMatchedByWorkloadSizeAndId() {
    Run old =
        Heats.run(
            List.of(
                Heats.heat(
                    10L, Heats.steady("a", 100, 6, 0.01), Heats.steady("gone", 1, 6, 0.01))));
    Run now =
        Heats.run(
            List.of(
                Heats.heat(10L, Heats.steady("a", 130, 6, 0.01)),
                Heats.heat(20L, Heats.lane("a", 1))));

    assertThat(Report.diff(old, now, 0.05).changes())
        .extracting(Change::size, Change::id, Change::verdict)
        .containsExactly(
            tuple(10L, "a", Kind.REGRESSED),
            tuple(20L, "a", Kind.ADDED),
            tuple(10L, "gone", Kind.REMOVED));
    assertThat(Report.diff(old, now, 0.5).changes().get(0).verdict()).isEqualTo(Kind.WITHIN);
  }

  /** The worst case: every one of twenty strategies is slower by exactly what is allowed. */
  @Test
  void falseAlarmsStayRareAcrossAWholeSuite() {
    var random = new Random(5);
    int alarms = 0;
    for (int suite = 0; suite < 300; suite++) {
      Heat heat =
          Heats.heat(
              IntStream.range(0, 40)
                  .mapToObj(i -> Heats.build(i % 2 == 0 ? "new" : "old", Heats.lane("s" + i / 2)))
                  .toArray(Lane[]::new));
      Gate gate = Gate.over(List.of(heat), 0.05);
      for (int round = 0; round < 20; round++) {
        for (List<Lane> pair : gate.next(heat)) {
          for (Lane lane : pair) {
            double nanos =
                (lane.build().equals("new") ? 105 : 100) * Math.exp(0.05 * random.nextGaussian());
            heat = heat.plus(lane.id(), Heats.fork(round, nanos));
          }
        }
      }
      alarms +=
          Gate.changes(Heats.run(List.of(heat)), 0.05).stream()
                  .anyMatch(c -> c.verdict() == Kind.REGRESSED)
              ? 1
              : 0;
    }
    assertThat(alarms).isLessThanOrEqualTo(15);
  }
}
