package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A busy neighbour, as the probes show it. */
class NeighbourTest {
  /** What one turn took, and what was seen of the machine. */
  private record Seen(double nanos, long before, long after, long stolen) {}

  /** Nine forks of twelve turns. Subject "a" has the even turns. */
  private static Cases.Forks forks(String id, boolean wholePasses, IntFunction<Seen> script) {
    var random = new Random(id.hashCode());
    List<Sample> samples = new ArrayList<>();
    for (int round = 0; round < 9; round++) {
      List<ForkTiming.Iteration> turns = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        Seen seen = script.apply(i);
        var turn =
            new ForkTiming.Turn(2 * i + id.charAt(0) - 'a', seen.before, seen.after, seen.stolen);
        turns.add(
            new ForkTiming.Iteration(seen.nanos * Math.exp(0.01 * random.nextGaussian()), 1, turn));
      }
      samples.add(
          Cases.sample(
              new SubjectId(id, null),
              round,
              new ForkTiming(
                  List.of(), turns, true, null, null, new TurnPace(1, 1, wholePasses, null))));
    }
    return new Cases.Forks(Cases.forks(id).subject(), samples);
  }

  /** Half of the turns are quiet. */
  private static Cases.Forks forks(String id, double quiet, double busy, boolean wholePasses) {
    return forks(
        id, wholePasses, i -> i < 6 ? new Seen(quiet, 100, 100, 0) : new Seen(busy, 160, 160, 0));
  }

  private static double ratioToSteady(IntFunction<Seen> script) {
    Cases.Forks steady = forks("a", false, i -> new Seen(100, i == 0 ? 100 : 160, 160, 0));
    Row row = new Standings(Cases.of(steady, forks("b", false, script))).rows().get(1);
    return row.ratio();
  }

  @Test
  void aTurnThatMetAnotherMachineThanItsRivalsHardlyCounts() {
    assertThat(
            ratioToSteady(
                i ->
                    i == 5
                        ? new Seen(300, 160, 260, 0)
                        : new Seen(110, i == 0 ? 100 : 160, 160, 0)))
        .isCloseTo(1.1, within(0.02));
  }

  @Test
  void aTurnWhoseProcessorWasTakenHardlyCounts() {
    assertThat(ratioToSteady(i -> new Seen(i == 5 ? 500 : 110, 160, 160, i == 5 ? 390 : 0)))
        .isCloseTo(1.1, within(0.01));
  }

  @Test
  void aPauseOfItsOwnCountsInFull() {
    assertThat(ratioToSteady(i -> new Seen(i == 5 ? 500 : 110, 160, 160, 0))).isBetween(1.42, 1.5);
  }

  private static Standings against(double quiet, double busy) {
    return new Standings(Cases.of(forks("a", 100, 150, false), forks("b", quiet, busy, false)));
  }

  @Test
  void aNeighbourThatSlowsBothAlikeChangesNothing() {
    assertThat(against(100, 150).result()).isEqualTo(Standings.Result.TIE);
    assertThat(against(110, 165).rulings().get(0).split()).isNull();
    assertThat(against(110, 165).first().nanos()).isCloseTo(100, within(1.0));
  }

  @Test
  void theRangeHoldsBothRatios() {
    Standings standings = against(300, 300);
    Ruling ruling = standings.rulings().get(0);
    assertThat(standings.winner()).isEqualTo("a");
    assertThat(ruling.ratio()).isCloseTo(3, within(0.05));
    assertThat(ruling.split().busy()).isCloseTo(2, within(0.05));
    assertThat(ruling.low()).isLessThanOrEqualTo(ruling.split().busy());
  }

  @ParameterizedTest
  @CsvSource({"120, 130", "100, 200"})
  void thereIsNoVerdictThatOnlyAQuietMachineGives(double quiet, double busy) {
    Standings standings = against(quiet, busy);
    assertThat(standings.rows().get(1).verdict()).isEqualTo(Verdict.UNRESOLVED);
    assertThat(standings.rulings().get(0).obstacle()).isEqualTo(Ruling.Obstacle.NEIGHBOUR);
  }

  @Test
  void withUnevenInputsEveryTurnCounts() {
    assertThat(new Standings(Cases.of(forks("a", 100, 300, true))).first().nanos())
        .isCloseTo(200, within(2.0));
  }
}
