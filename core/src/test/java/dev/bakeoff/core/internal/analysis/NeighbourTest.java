package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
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
                  List.of(),
                  turns,
                  true,
                  null,
                  null,
                  null,
                  new TurnPace(1, 1, wholePasses, null))));
    }
    return new Cases.Forks(Cases.forks(id).subject(), samples);
  }

  /** Half of the turns are quiet. */
  private static Cases.Forks forks(String id, double quiet, double busy, boolean wholePasses) {
    return forks(
        id, wholePasses, i -> i < 6 ? new Seen(quiet, 100, 100, 0) : new Seen(busy, 160, 160, 0));
  }

  private static double ratioToSteady(IntFunction<Seen> script) {
    Cases.Forks steady = forks("a", false, i -> new Seen(100, 160, 160, 0));
    Row row = new Standings(Cases.of(steady, forks("b", false, script))).rows().get(1);
    return row.ratio();
  }

  /** Its time follows the probe, which is slow in a random half of the turns. */
  private static IntFunction<Seen> underANeighbour(long seed, double ownSlowing) {
    var random = new Random(seed);
    return i -> {
      long probe = Math.round(ownSlowing * (random.nextBoolean() ? 100 : 160));
      return new Seen((double) probe, probe, probe, 0);
    };
  }

  @Test
  void rivalsAreComparedUnderTheSameLoad() {
    Cases.Forks a = forks("a", false, underANeighbour(1, 1));
    Cases.Forks b = forks("b", false, underANeighbour(2, 1));
    Ruling ruling = new Standings(Cases.of(a, b)).rulings().get(0);

    // Their plain means differ by a tenth from round to round.
    assertThat(ruling.spread()).isLessThan(0.01);
    assertThat(ruling.outcome()).isEqualTo(Ruling.Outcome.WITHIN);
  }

  @Test
  void codeThatLowersTheClockSpeedPaysForIt() {
    Cases.Forks a = forks("a", false, underANeighbour(1, 1));
    Cases.Forks b = forks("b", false, underANeighbour(2, 1.2));

    assertThat(new Standings(Cases.of(a, b)).rows().get(1).ratio()).isCloseTo(1.2, within(0.08));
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
  }

  @Test
  void aVerdictThatHoldsUnderEitherLoadStands() {
    Standings standings = against(300, 300);
    assertThat(standings.winner()).isEqualTo("a");
    assertThat(standings.rows().get(1).ratio()).isBetween(2.0, 3.0);
  }

  @ParameterizedTest
  @CsvSource({"130, 150", "100, 200"})
  void thereIsNoVerdictThatOnlyAQuietMachineGives(double quiet, double busy) {
    Standings standings = against(quiet, busy);
    assertThat(standings.rows().get(1).verdict()).isEqualTo(Verdict.UNRESOLVED);
    assertThat(standings.rulings().get(0).obstacle()).isEqualTo(Ruling.Obstacle.NEIGHBOUR);
  }

  @Test
  void aGatePassesWhatIsFasterUnderOneLoadAndUnchangedUnderTheOther() {
    CaseEvidence gate =
        Cases.of(
            forks("a", 100, 150, false).in(Variant.Build.OLD),
            forks("a", 88, 150, false).in(Variant.Build.NEW));
    assertThat(BuildChanges.rulings(gate).get(0).outcome())
        .isIn(Ruling.Outcome.WITHIN, Ruling.Outcome.FASTER);
  }

  @Test
  void withUnevenInputsEveryTurnCounts() {
    assertThat(new Standings(Cases.of(forks("a", 100, 300, true))).first().nanos())
        .isCloseTo(200, within(2.0));
  }
}
