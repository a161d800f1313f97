package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Heats.heat;
import static dev.bakeoff.core.internal.analysis.Heats.lane;
import static dev.bakeoff.core.internal.analysis.Heats.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.samples.Fork;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
  private static Ranking rank(Lane... lanes) {
    return Ranking.of(heat(lanes), 0.05);
  }

  @ParameterizedTest
  @CsvSource({
    "200, 4, 0.01, SLOWER",
    "120, 8, 0.001, UNRESOLVED", // too early for a close call, however steady
    "120, 9, 0.01, SLOWER",
    "103, 8, 0.001, UNRESOLVED",
    "103, 9, 0.001, TIE", // shown to be slower too, but a tie takes precedence
    "104.5, 30, 0.03, UNRESOLVED", // shown to be slower, but not estimated beyond the margin
    "120, 10, 0.3, UNRESOLVED",
  })
  void verdicts(double nanos, int rounds, double wobble, Verdict verdict) {
    Ranking ranking = rank(steady("b", nanos, rounds, wobble), steady("a", 100, rounds, 0));

    assertThat(ranking.rows()).extracting(Row::id).containsExactly("a", "b");
    assertThat(ranking.rows()).extracting(Row::verdict).containsExactly(Verdict.FASTEST, verdict);
    assertThat(ranking.winner()).isEqualTo(verdict == Verdict.SLOWER ? "a" : null);
  }

  @Test
  void theIntervalIsAPairedTInterval() {
    Row row = rank(lane("a", 100, 200, 100, 50), lane("b", 200, 440, 180, 100)).rows().get(1);

    // Ratios of 2, 2.2, 1.8 and 2: their logs have sd 0.08199, and t(3) at 0.375% is 6.467.
    assertThat(row.ratio()).isCloseTo(1.995, within(0.001));
    assertThat(row.ratioLow()).isCloseTo(1.995 / 1.3036, within(0.003));
    assertThat(row.ratioHigh()).isCloseTo(1.995 * 1.3036, within(0.003));
  }

  @Test
  void aLaneThatStoppedInAQuietSpellDoesNotLead() {
    Ranking ranking = rank(lane("a", 100, 100, 100, 900, 900, 900), lane("b", 200, 200, 200));

    assertThat(ranking.first().id()).isEqualTo("a");
    assertThat(ranking.rows().get(1).nanos()).isCloseTo(2 * ranking.first().nanos(), within(1e-6));
  }

  @Test
  void aLaneThatStoppedInABusySpellCanStillLead() {
    assertThat(rank(lane("a", 900, 900, 900, 10, 10, 10), lane("b", 450, 450, 450)).first().id())
        .isEqualTo("b");
  }

  @Test
  void oneForkGivesNoIntervalAndNoWinner() {
    Ranking ranking = rank(lane("a", 1), lane("b", 1000));

    assertThat(ranking.winner()).isNull();
    assertThat(ranking.rows().get(1).ratioLow()).isNull();
    assertThat(ranking.summary()).contains("no interval can be given");
  }

  @Test
  void aRunStoppedBeforeARivalRanHasNoWinner() {
    Ranking ranking = rank(lane("a", 1), lane("b"));

    assertThat(ranking.winner()).isNull();
    assertThat(ranking.summary()).startsWith("No verdict");
  }

  @Test
  void saysWhatIsUnresolvedAndHowLongItWouldTake() {
    assertThat(rank(steady("a", 100, 10, 0), steady("b", 110, 10, 0.15)).summary())
        .startsWith("Too close to call: a leads, but is not shown to beat b")
        .endsWith("About 40 s more of --budget might settle it.");
  }

  @Test
  void noTieIsCalledWhenCopyingDominates() {
    List<Lane> lanes = List.of(steady("a", 100, 9, 0), steady("b", 101, 9, 0.001));
    var heat = new Heat("p", "w", null, "avgt", Map.of(), 1, null, true, true, 60.0, lanes);

    Ranking ranking = Ranking.of(heat, 0.05);
    assertThat(ranking.rows().get(1).verdict()).isEqualTo(Verdict.UNRESOLVED);
    assertThat(ranking.warnings()).singleElement().asString().contains("no tie is called");
    assertThat(StoppingRule.next(heat, 0.05)).isEmpty();
    assertThat(Ranking.of(heat.withBaseline(10), 0.05).rows().get(1).verdict())
        .isEqualTo(Verdict.TIE);
  }

  @Test
  void aLaneThatNeverWarmedUpIsNotCalledSlower() {
    Heat heat = heat(steady("a", 100, 4, 0), lane("b"));
    for (int round = 0; round < 4; round++) {
      var slow = List.of(new Fork.Iteration(9_000 + round, 1));
      heat = heat.plus("b", new Fork(round, 1.0, List.of(), slow, false, null));
    }

    Ranking ranking = Ranking.of(heat, 0.05);
    assertThat(ranking.winner()).isNull();
    assertThat(ranking.warnings()).singleElement().asString().contains("still warming up");
  }

  @Test
  void warnsOfNoiseAndOfTheHarnessOverhead() {
    Heat heat = heat(steady("a", 4, 6, 0), steady("b", 400, 6, 0.4)).withBaseline(3);

    assertThat(Ranking.of(heat, 0.05).warnings())
        .satisfiesExactly(
            noisy -> assertThat(noisy).contains("noisy", "--budget"),
            overhead -> assertThat(overhead).contains("overhead of 3.00 ns"));
  }

  @Test
  void decidedLanesStopAndCloseOnesGoOn() {
    Heat heat = heat(steady("a", 100, 9, 0), steady("b", 105, 9, 0.1), steady("c", 900, 9, 0.01));

    assertThat(StoppingRule.next(heat, 0.05)).extracting(Lane::id).containsExactly("a", "b");
    assertThat(Stream.iterate(3, StoppingRule::lookAfter).limit(9))
        .containsExactly(3, 4, 6, 9, 13, 20, 30, 45, 68);
  }

  @Test
  void twoRoundsGiveEveryLaneTheSameAveragePlace() {
    List<Integer> lanes = List.of(0, 1, 2, 3, 4);
    Set<List<Integer>> orders = new HashSet<>();
    for (int round = 0; round < 20; round += 2) {
      List<Integer> first = RoundOrder.of(lanes, round, 7);
      List<Integer> second = RoundOrder.of(lanes, round + 1, 7);
      assertThat(lanes).allMatch(lane -> first.indexOf(lane) + second.indexOf(lane) == 4);
      orders.add(first);
    }
    assertThat(orders).hasSizeGreaterThan(5);
  }
}
