package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Drives the real scheduler and judge through races whose truth is known. */
@Tag("slow")
class SimulatedRacesTest {
  /** From 1,000, which is what docs/performance.md reports, the fields are larger too. */
  private static final int RACES = Integer.getInteger("bakeoff.races", 80);

  static Stream<Arguments> cases() {
    return Stream.of(Noise.values())
        .flatMap(
            noise ->
                Stream.of(2, RACES < 1_000 ? 4 : 10)
                    .map(subjects -> Arguments.of(noise, subjects)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void identicalStrategiesAreRarelyCalledSlower(Noise noise, int subjects) {
    double[] truth = new double[subjects];
    Arrays.fill(truth, 100);
    List<Standings> races = rankings(noise, truth, 30);
    double falseCalls = share(races, r -> has(r, Verdict.SLOWER));
    double covered = share(races, r -> covers(r, truth));
    System.out.printf(
        "%s, %d alike: %.3f called slower, %.3f covered%n", noise, subjects, falseCalls, covered);
    assertThat(falseCalls).isLessThanOrEqualTo(0.05);
    assertThat(covered).isGreaterThanOrEqualTo(0.93);
  }

  /** Here subjects stop early, which is when stopping could bias an interval. */
  @ParameterizedTest
  @MethodSource("cases")
  void intervalsCoverTheTruthWhenStrategiesDiffer(Noise noise, int subjects) {
    double[] truth =
        Arrays.copyOf(new double[] {100, 112, 125, 160, 300, 104, 140, 200, 1e3, 1e4}, subjects);
    double covered = share(rankings(noise, truth, 30), r -> covers(r, truth));
    System.out.printf("%s, %d unlike: %.3f covered%n", noise, subjects, covered);
    assertThat(covered).isGreaterThanOrEqualTo(0.93);
  }

  @ParameterizedTest
  @CsvSource({"2, 9", "5, 13"})
  void aGapOfAFifthIsSoonFound(int subjects, int rounds) {
    double[] truth = new double[subjects];
    Arrays.fill(truth, 120);
    truth[0] = 100;
    double found = share(rankings(Noise.LOGNORMAL, truth, rounds), r -> "0".equals(r.winner()));
    System.out.printf("20%% gap, %d subjects: %.3f found%n", subjects, found);
    assertThat(found).isGreaterThanOrEqualTo(0.9);
  }

  /** Every look is a chance to err, and a narrow margin keeps a race going through many. */
  @ParameterizedTest
  @EnumSource(Noise.class)
  void aLongRaceWithANarrowMarginRarelyFindsAFalseWinner(Noise noise) {
    List<Run> runs =
        races(
            noise,
            machine -> {
              machine.add("0", 100).add("1", 100).rules = VerdictRules.race(0.01, null);
              machine.budget = 2.0 * 68;
            });
    double wrong = share(runs, run -> new Standings(run.admissible().get(0)).winner() != null);
    System.out.printf("%s, margin 1%%, 68 rounds: %.3f false winners%n", noise, wrong);
    // The rate must be under 5%; a count of so few races may stray three deviations from it.
    assertThat(wrong).isLessThanOrEqualTo(0.05 + 3 * Math.sqrt(0.05 * 0.95 / RACES));
  }

  @ParameterizedTest
  @EnumSource(names = {"RECORDED_TURNS", "LOTTERY"})
  void closeCallsAreSettledInTwentyRounds(Noise noise) {
    double ties = share(rankings(noise, new double[] {100, 100}, 20), r -> has(r, Verdict.TIE));
    double found = share(rankings(noise, new double[] {100, 110}, 20), r -> "0".equals(r.winner()));
    System.out.printf("%s: %.3f of twins tie, %.3f of 10%% gaps found%n", noise, ties, found);
    assertThat(ties).isGreaterThanOrEqualTo(0.7);
    assertThat(found).isGreaterThanOrEqualTo(0.85);
  }

  /** It is usually 10% ahead, but three times slower in one JVM of five, and so behind overall. */
  @Test
  void oneThatIsSometimesVerySlowRarelyWinsOnceThatHasShown() {
    var random = new Random(2);
    List<Run> runs =
        races(
            Noise.LOGNORMAL,
            machine -> {
              machine.add("0", 100).add("1", 90).noise =
                  place ->
                      0.01 * random.nextGaussian()
                          + (place == 1 && random.nextInt(5) == 0 ? Math.log(3) : 0);
              machine.budget = 60.0;
            });
    List<Standings> wins =
        runs.stream()
            .map(run -> new Standings(run.admissible().get(0)))
            .filter(r -> "1".equals(r.winner()))
            .toList();
    System.out.printf("sometimes very slow: wins %.3f%n", (double) wins.size() / RACES);
    assertThat(wins.stream().filter(r -> r.rulings().get(0).outliers() > 0).count())
        .isLessThanOrEqualTo(RACES / 50);
  }

  @Test
  void aRealGapIsRarelyCalledATie() {
    assertThat(
            share(rankings(Noise.LOGNORMAL, new double[] {100, 106}, 68), r -> has(r, Verdict.TIE)))
        .isLessThanOrEqualTo(0.02);
  }

  /** The worst case: every one of twenty strategies is slower by exactly what is allowed. */
  @Test
  void falseAlarmsStayRareAcrossAWholeSuite() {
    List<Run> runs =
        races(
            Noise.LOGNORMAL,
            machine -> {
              IntStream.range(0, 20).forEach(i -> machine.change("s" + i, 100, 105));
              machine.budget = 40.0 * 13;
            });
    double alarms =
        share(
            runs,
            run ->
                Report.of(run).changes().stream()
                    .anyMatch(c -> c.verdict() == Change.Kind.REGRESSED));
    System.out.printf("gate of 20 on its threshold: %.3f alarms%n", alarms);
    assertThat(alarms).isLessThanOrEqualTo(0.05);
  }

  @Test
  void theRangeOfACrossoverHoldsIt() {
    List<Run> runs =
        races(
            Noise.LOGNORMAL,
            machine ->
                machine.add("scan", null, n -> n).add("index", 300).sizes =
                    new long[] {10, 100, 10_000});
    assertThat(
            share(
                runs,
                run ->
                    Report.of(run).crossovers().stream()
                            .filter(c -> c.low() <= 300 && 300 <= c.high())
                            .count()
                        == 1))
        .isGreaterThanOrEqualTo(0.97);
  }

  /** Shows that the simulation can fail a method: this one trusts a 95% range after every round. */
  @Test
  void naiveRulesFailTheSameSimulation() {
    var naive =
        new VerdictRules(
            0,
            null,
            true,
            0.05,
            0.05,
            IntStream.range(2, 31).boxed().toList(),
            0,
            1,
            null,
            null,
            null,
            null,
            null,
            null);
    List<Run> runs =
        races(
            Noise.LOGNORMAL,
            machine -> {
              machine.add("0", 100).add("1", 100).rules = naive;
              machine.budget = 60.0;
            });
    assertThat(share(runs, run -> new Standings(run.admissible().get(0)).winner() != null))
        .isGreaterThan(0.1);
  }

  private static List<Standings> rankings(Noise noise, double[] truth, int rounds) {
    return races(
            noise,
            machine -> {
              IntStream.range(0, truth.length).forEach(i -> machine.add("" + i, truth[i]));
              machine.budget = (double) rounds * truth.length;
            })
        .stream()
        .map(run -> new Standings(run.admissible().get(0)))
        .toList();
  }

  private static List<Run> races(Noise noise, Consumer<FakeMachine> setUp) {
    var random = new Random(20_261_225);
    List<Run> runs = new ArrayList<>();
    for (int race = 0; race < RACES; race++) {
      var machine = new FakeMachine();
      machine.noise = noise.start(random);
      machine.seed = random.nextLong();
      setUp.accept(machine);
      runs.add(machine.race());
    }
    return runs;
  }

  /** Whether every interval of the race holds its true ratio. */
  private static boolean covers(Standings standings, double[] truth) {
    double leader = truth[Integer.parseInt(standings.first().id())];
    return standings.rows().stream()
        .allMatch(
            row -> {
              double ratio = truth[Integer.parseInt(row.id())] / leader;
              return row.ratioLow() <= ratio && ratio <= row.ratioHigh();
            });
  }

  private static boolean has(Standings standings, Verdict verdict) {
    return standings.rows().stream().anyMatch(row -> row.verdict() == verdict);
  }

  private static <T> double share(List<T> races, Predicate<T> test) {
    return (double) races.stream().filter(test).count() / races.size();
  }
}
