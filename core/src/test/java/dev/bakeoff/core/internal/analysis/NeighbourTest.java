package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Timing;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A busy neighbour, as the probes show it. */
class NeighbourTest {
  /** Nine forks, each with four quiet turns and four busy ones. */
  private static Cases.Forks forks(String id, double quiet, double busy, boolean wholePasses) {
    var random = new Random(id.hashCode());
    List<Sample> samples = new ArrayList<>();
    for (int round = 0; round < 9; round++) {
      List<Timing.Iteration> turns =
          IntStream.range(0, 8)
              .mapToObj(
                  i ->
                      new Timing.Iteration(
                          (i < 4 ? quiet : busy) * Math.exp(0.01 * random.nextGaussian()),
                          1,
                          i < 4 ? 100L : 160L))
              .toList();
      samples.add(
          Cases.sample(
              id, round, new Timing(List.of(), turns, true, null, new Pace(1, 1, wholePasses))));
    }
    return new Cases.Forks(Cases.forks(id).subject(), samples);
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
