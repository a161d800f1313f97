package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the real stopping rule and verdicts through races whose truth is known. */
class SimulatedRacesTest {
  private static final int RACES = 1_000;
  private static final double MARGIN = 0.05;

  static Stream<Arguments> cases() {
    return Stream.of(Noise.values())
        .flatMap(noise -> Stream.of(2, 5, 10).map(lanes -> Arguments.of(noise, lanes)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void identicalStrategiesAreRarelyCalledSlower(Noise noise, int lanes) {
    double[] truth = new double[lanes];
    Arrays.fill(truth, 100);
    List<Ranking> races = races(noise, truth, 30);

    double falseCalls = share(races, r -> has(r, Verdict.SLOWER));
    double covered = share(races, r -> covers(r, truth));
    System.out.printf(
        "%s, %d alike: %.3f called slower, %.3f covered%n", noise, lanes, falseCalls, covered);
    assertThat(falseCalls).isLessThanOrEqualTo(0.05);
    assertThat(covered).isGreaterThanOrEqualTo(0.93);
  }

  /** Here lanes stop early, which is when stopping could bias an interval. */
  @ParameterizedTest
  @MethodSource("cases")
  void intervalsCoverTheTruthWhenStrategiesDiffer(Noise noise, int lanes) {
    double[] truth =
        Arrays.copyOf(new double[] {100, 112, 125, 160, 300, 104, 140, 200, 1e3, 1e4}, lanes);

    double covered = share(races(noise, truth, 30), r -> covers(r, truth));
    System.out.printf("%s, %d unlike: %.3f covered%n", noise, lanes, covered);
    assertThat(covered).isGreaterThanOrEqualTo(0.93);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 10})
  void aGapOfAFifthIsFoundWithinNineRounds(int lanes) {
    double[] truth = new double[lanes];
    Arrays.fill(truth, 120);
    truth[0] = 100;

    double found = share(races(Noise.LOGNORMAL, truth, 9), r -> "0".equals(r.winner()));
    System.out.printf("20%% gap, %d lanes: %.3f found%n", lanes, found);
    assertThat(found).isGreaterThanOrEqualTo(0.9);
  }

  @Test
  void aRealGapIsRarelyCalledATie() {
    List<Ranking> races = races(Noise.LOGNORMAL, new double[] {100, 106}, 68);
    assertThat(share(races, r -> has(r, Verdict.TIE))).isLessThanOrEqualTo(0.02);
  }

  /**
   * Shows that the simulation can fail a rule: this one trusts a 95% interval after every round.
   */
  @Test
  void aNaiveRuleFailsTheSameSimulation() {
    var random = new Random(1);
    int wrong = 0;
    for (int race = 0; race < RACES; race++) {
      Noise.Source noise = Noise.LOGNORMAL.start(random);
      Heat heat = Heats.heat(Heats.lane("0"), Heats.lane("1"));
      boolean called = false;
      for (int round = 0; round < 30 && !called; round++) {
        heat = round(heat, heat.lanes(), new double[] {100, 100}, noise, race);
        Gap gap = Gap.paired(heat.lane("0"), heat.lane("1"), Gap.Pooled.NONE);
        called = Math.abs(gap.log()) > gap.reach(0.025);
      }
      wrong += called ? 1 : 0;
    }
    assertThat(wrong).isGreaterThan(RACES / 5);
  }

  private static List<Ranking> races(Noise noise, double[] truth, int maxRounds) {
    assumeTrue(noise != Noise.RECORDED || Files.exists(Noise.RECORDING), "no " + Noise.RECORDING);
    var random = new Random(20_261_225);
    List<Ranking> results = new ArrayList<>();
    for (int race = 0; race < RACES; race++) {
      Noise.Source source = noise.start(random);
      long seed = random.nextLong();
      Heat heat =
          Heats.heat(
              IntStream.range(0, truth.length)
                  .mapToObj(i -> Heats.lane("" + i))
                  .toArray(Lane[]::new));
      List<Lane> next = heat.lanes();
      while (!next.isEmpty() && heat.rounds() < maxRounds) {
        heat = round(heat, next, truth, source, seed);
        next = StoppingRule.next(heat, MARGIN);
      }
      results.add(Ranking.of(heat, MARGIN));
    }
    return results;
  }

  private static Heat round(
      Heat heat, List<Lane> lanes, double[] truth, Noise.Source noise, long seed) {
    int round = heat.rounds();
    for (Lane lane : RoundOrder.of(lanes, round, seed)) {
      int i = Integer.parseInt(lane.id());
      heat = heat.plus(lane.id(), Heats.fork(round, truth[i] * Math.exp(noise.next(i))));
    }
    return heat;
  }

  /** Whether every interval of the race holds its true ratio. */
  private static boolean covers(Ranking ranking, double[] truth) {
    double leader = truth[Integer.parseInt(ranking.first().id())];
    return ranking.rows().stream()
        .allMatch(
            row -> {
              double ratio = truth[Integer.parseInt(row.id())] / leader;
              return row.ratioLow() <= ratio && ratio <= row.ratioHigh();
            });
  }

  private static boolean has(Ranking ranking, Verdict verdict) {
    return ranking.rows().stream().anyMatch(row -> row.verdict() == verdict);
  }

  private static double share(List<Ranking> races, Predicate<Ranking> test) {
    return (double) races.stream().filter(test).count() / races.size();
  }
}
