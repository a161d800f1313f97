package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Cases.forks;
import static dev.bakeoff.core.internal.analysis.Cases.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.analysis.Standings.Result;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingsTest {
  @Test
  void theCopyOfTheInputIsNotChargedToAStrategy() {
    var inPlace =
        new Cases.Forks(
            Cases.forks("sort").subject(),
            List.of(Cases.sample(new SubjectId("sort", null), 0, ForkTiming.of(900, 4_016.0))));
    CaseEvidence copying =
        Cases.copying(50, Cases.of(inPlace))
            .plus(List.of(Cases.sample(null, 0, ForkTiming.of(50, 4_016.0))));

    assertThat(new Standings(copying).first().allocatedBytes()).isZero();
  }

  private static Standings rank(Cases.Forks... all) {
    return new Standings(Cases.of(all));
  }

  @ParameterizedTest
  @CsvSource({
    "200, 4, 0.01, SLOWER, WINNER",
    "120, 8, 0.001, UNRESOLVED, LIKELY_WINNER", // too early for a close call, however steady
    "120, 9, 0.01, SLOWER, WINNER",
    "103, 8, 0.001, UNRESOLVED, TOO_CLOSE",
    "103, 9, 0.001, TIE, TIE", // shown to be slower too, but a tie takes precedence
    "104.5, 30, 0.03, UNRESOLVED, TOO_CLOSE", // shown to be slower, but not estimated beyond the
    // margin
    "120, 10, 0.3, UNRESOLVED, TOO_CLOSE",
    "1780, 4, 0.2, SLOWER, WINNER", // a wide gap on a busy machine
    "15000, 3, 0.02, SLOWER, WINNER",
    "300, 3, 0.5, UNRESOLVED, TOO_FEW_FORKS",
    "15000, 2, 0.1, UNRESOLVED, LIKELY_WINNER",
    "15000, 1, 0, UNRESOLVED, TOO_FEW_FORKS",
    "300, 10, 2, UNRESOLVED, UNRELIABLE",
  })
  void verdicts(double nanos, int rounds, double wobble, Verdict verdict, Result result) {
    Standings standings = rank(steady("b", nanos, rounds, wobble), steady("a", 100, rounds, 0));
    assertThat(standings.rows()).extracting(Row::id).containsExactly("a", "b");
    assertThat(standings.rows()).extracting(Row::verdict).containsExactly(Verdict.FASTEST, verdict);
    assertThat(standings.result()).isEqualTo(result);
    assertThat(standings.winner()).isEqualTo(verdict == Verdict.SLOWER ? "a" : null);
  }

  @Test
  void oneThatStoppedInAQuietSpellDoesNotLead() {
    Standings standings = rank(forks("a", 100, 100, 100, 900, 900, 900), forks("b", 200, 200, 200));
    assertThat(standings.first().id()).isEqualTo("a");
    assertThat(standings.rows().get(1).nanos())
        .isCloseTo(2 * standings.first().nanos(), within(1e-6));
  }

  @Test
  void oneThatStoppedInABusySpellCanStillLead() {
    assertThat(rank(forks("a", 900, 900, 900, 10, 10, 10), forks("b", 450, 450, 450)).first().id())
        .isEqualTo("b");
  }

  @Test
  void aRunStoppedBeforeARivalRanHasNoWinner() {
    assertThat(rank(forks("a", 1), forks("b")).result()).isEqualTo(Result.INCOMPLETE);
    assertThat(rank(forks("a", 1), forks("b")).winner()).isNull();
    assertThat(rank(forks("a", 1), Cases.timedOut("b", 1e9)).result()).isEqualTo(Result.ALONE);
  }

  @Test
  void processorTimeCountsEveryThread() {
    var turn = new ForkTiming.Iteration(100, 1, null);
    var timing = new ForkTiming(List.of(), List.of(turn), true, null, 1.8, null, null);
    var parallel =
        new Cases.Forks(
            forks("p").subject(), List.of(Cases.sample(new SubjectId("p", null), 0, timing)));

    assertThat(rank(parallel).first().cpuNanos()).isCloseTo(180, within(1e-6));
  }

  @Test
  void aSlowJvmIsData() {
    double[] sometimesSlow =
        IntStream.range(0, 80).mapToDouble(i -> (i % 4 == 3 ? 150 : 100) + i % 3).toArray();
    Standings standings = rank(steady("a", 101, 80, 0.001), forks("b", sometimesSlow));

    assertThat(standings.rows().get(1).ratio()).isCloseTo(1.106, within(0.005));
    assertThat(standings.winner()).isEqualTo("a");
    assertThat(TwoGroups.in(standings.evidence(), standings.rulings().get(0).contrast()))
        .singleElement()
        .satisfies(
            groups -> {
              assertThat(groups.subject().name()).isEqualTo("b");
              assertThat(groups.slow()).isEqualTo(20);
              assertThat(groups.factor()).isCloseTo(1.5, within(0.01));
            });
  }

  @Test
  void aSlowSpellOfTheMachineMakesNoGroups() {
    Standings standings =
        rank(forks("a", 100, 101, 100, 150, 151, 150), forks("b", 201, 200, 200, 301, 300, 300));

    assertThat(TwoGroups.in(standings.evidence(), standings.rulings().get(0).contrast())).isEmpty();
  }

  @Test
  void everyEstimateLiesAmongItsForks() {
    Standings standings = rank(forks("a", 100, 100, 100, 900, 900, 900), forks("b", 190, 200, 210));

    for (Row row : standings.rows()) {
      var forks = Arrays.stream(standings.forkNanos(row)).summaryStatistics();
      assertThat(row.nanos()).isStrictlyBetween(forks.getMin(), forks.getMax());
    }
  }

  @Test
  void saysHowLongAVerdictWouldTake() {
    assertThat(rank(steady("a", 100, 10, 0), steady("b", 110, 10, 0.15)).secondsToDecide())
        .isBetween(30.0, 70.0);
  }

  @Test
  void noTieIsCalledWhenCopyingDominates() {
    CaseEvidence alike = Cases.of(steady("a", 100, 9, 0), steady("b", 101, 9, 0.001));
    assertThat(new Standings(Cases.copying(60, alike)).rulings().get(0).obstacle())
        .isEqualTo(Ruling.Obstacle.COPYING);
    assertThat(new Standings(Cases.copying(60, alike)).rows().get(1).verdict())
        .isEqualTo(Verdict.UNRESOLVED);
    assertThat(new Standings(Cases.copying(10, alike)).result()).isEqualTo(Result.TIE);
  }

  @Test
  void whatWouldBeWithheldIsNotCalledLikely() {
    Cases.Forks behind = steady("b", 115, 5, 0.001);
    assertThat(rank(steady("a", 100, 5, 0), behind).result()).isEqualTo(Result.LIKELY_WINNER);
    assertThat(rank(steady("a", 100, 5, 0), behind.cold()).result()).isEqualTo(Result.TOO_CLOSE);
  }

  @Test
  void oneThatNeverWarmedUpIsNotCalledSlower() {
    assertThat(rank(steady("a", 100, 4, 0), steady("b", 9_000, 4, 0.001).cold()).result())
        .isEqualTo(Result.UNRELIABLE);
  }
}
