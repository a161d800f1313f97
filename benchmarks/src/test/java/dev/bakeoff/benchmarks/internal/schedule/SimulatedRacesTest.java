package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Row;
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
  /** docs/performance.md reports 500. */
  private static final int RACES = Integer.getInteger("bakeoff.races", 30);

  /** A true rate, plus the three standard errors by which a count of so many may stray from it. */
  private static double atMost(double rate, int count) {
    return rate + 3 * Math.sqrt(rate * (1 - rate) / count);
  }

  /** Each noise under the default budget, and under one that allows some seventy rounds. */
  static Stream<Arguments> noisesAndBudgets() {
    return Stream.of(Noise.values())
        .flatMap(noise -> Stream.of(Arguments.of(noise, null), Arguments.of(noise, 140.0)));
  }

  @ParameterizedTest
  @MethodSource("noisesAndBudgets")
  void identicalCodeRarelyGetsAWinner(Noise noise, Double budget) {
    double narrow = falseWinners(noise, budget, 0.01);
    double usual = falseWinners(noise, budget, VerdictRules.DEFAULT_MARGIN);
    System.out.printf(
        "%s, budget %s: false winners %.3f at 1%%, %.3f at 5%%%n", noise, budget, narrow, usual);
    assertThat(narrow).isLessThanOrEqualTo(atMost(0.05, RACES));
    assertThat(usual).isLessThanOrEqualTo(atMost(0.01, RACES));
  }

  private static double falseWinners(Noise noise, Double budget, double margin) {
    return share(
        races(
            noise,
            machine -> {
              machine.add("0", 100).add("1", 100).rules = VerdictRules.race(margin, null);
              machine.budget = budget;
            }),
        run -> new Standings(run.admissible().get(0)).winner() != null);
  }

  @ParameterizedTest
  @MethodSource("noisesAndBudgets")
  void aSlowdownOfTwiceTheThresholdRarelyPasses(Noise noise, Double budget) {
    double passed =
        share(
            races(noise, machine -> machine.change("a", 100, 110).budget = budget),
            run -> Report.of(run).changes().get(0).verdict() == Change.Kind.WITHIN);
    System.out.printf("%s, budget %s: %.3f of slowdowns pass%n", noise, budget, passed);
    assertThat(passed).isLessThanOrEqualTo(atMost(0.02, RACES));
  }

  @ParameterizedTest
  @EnumSource(Noise.class)
  void amongManyIdenticalRivalsOneIsRarelyOut(Noise noise) {
    double out =
        share(rankings(noise, new double[] {100, 100, 100, 100}, 20), r -> has(r, Verdict.SLOWER));
    System.out.printf("%s, four alike: %.3f have one called slower%n", noise, out);
    assertThat(out).isLessThanOrEqualTo(atMost(0.05, RACES));
  }

  /** Subjects stop once their range is narrow, which is when it is likeliest to be too narrow. */
  @ParameterizedTest
  @EnumSource(Noise.class)
  void nineRangesInTenHoldTheTruth(Noise noise) {
    double[] truth = {100, 112, 160, 1_000};
    List<Boolean> held = new ArrayList<>();
    for (Standings standings : rankings(noise, truth, 20)) {
      double leader = truth[Integer.parseInt(standings.first().id())];
      for (Row row : standings.rows().subList(1, truth.length)) {
        double ratio = truth[Integer.parseInt(row.id())] / leader;
        held.add(row.ratioLow() <= ratio && ratio <= row.ratioHigh());
        assertThat(row.nanos() / standings.first().nanos()).isCloseTo(row.ratio(), within(1e-6));
      }
    }
    double missed = share(held, holds -> !holds);
    System.out.printf("%s: %.3f of ranges miss%n", noise, missed);
    assertThat(missed).isLessThanOrEqualTo(atMost(0.1, RACES));
  }

  @ParameterizedTest
  @CsvSource({"2, 12", "5, 13"})
  void aGapOfAFifthIsSoonFound(int subjects, int rounds) {
    double[] truth = new double[subjects];
    Arrays.fill(truth, 120);
    truth[0] = 100;
    double found = share(rankings(Noise.LOGNORMAL, truth, rounds), r -> "0".equals(r.winner()));
    System.out.printf("20%% gap, %d subjects: %.3f found%n", subjects, found);
    assertThat(found).isGreaterThanOrEqualTo(0.9);
  }

  @Test
  void closeCallsAreSettledInTwentyRounds() {
    Noise noise = Noise.RECORDED_TURNS;
    double ties = share(rankings(noise, new double[] {100, 100}, 20), r -> has(r, Verdict.TIE));
    double found = share(rankings(noise, new double[] {100, 110}, 20), r -> "0".equals(r.winner()));
    System.out.printf("%s: %.3f of twins tie, %.3f of 10%% gaps found%n", noise, ties, found);
    assertThat(ties).isGreaterThanOrEqualTo(0.9);
    assertThat(found).isGreaterThanOrEqualTo(0.95);
  }

  /** It is usually 10% ahead, but three times slower in one JVM of five, and so behind overall. */
  @Test
  void oneThatIsSometimesVerySlowWinsOnlyIfNineForksMissThat() {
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
    double wins = share(runs, run -> "1".equals(new Standings(run.admissible().get(0)).winner()));
    System.out.printf("sometimes very slow: wins %.3f%n", wins);
    assertThat(wins).isLessThanOrEqualTo(atMost(Math.pow(0.8, 9), RACES));
  }

  @Test
  void aRealGapIsRarelyCalledATie() {
    assertThat(
            share(rankings(Noise.LOGNORMAL, new double[] {100, 106}, 68), r -> has(r, Verdict.TIE)))
        .isLessThanOrEqualTo(atMost(0.02, RACES));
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

  /** Shows that the simulation can fail a method: this one trusts the range after every round. */
  @Test
  void aRangeThatDoublesAsTheTestFailsTheSameSimulation() {
    List<Run> runs =
        races(
            Noise.LOGNORMAL,
            machine -> {
              machine.add("0", 100).add("1", 100).rules = VerdictRules.race(0, null);
              machine.budget = 60.0;
            });
    assertThat(share(runs, run -> everExcludesOne(run.admissible().get(0))))
        .isGreaterThan(atMost(0.05, RACES));
  }

  private static boolean everExcludesOne(CaseEvidence race) {
    return IntStream.rangeClosed(2, race.rounds())
        .mapToObj(
            rounds -> new CaseEvidence(race.raceCase(), race.samples().subList(0, 2 * rounds)))
        .anyMatch(soFar -> new Standings(soFar).rows().get(1).ratioLow() > 1);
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

  private static boolean has(Standings standings, Verdict verdict) {
    return standings.rows().stream().anyMatch(row -> row.verdict() == verdict);
  }

  private static <T> double share(List<T> races, Predicate<T> test) {
    return (double) races.stream().filter(test).count() / races.size();
  }
}
