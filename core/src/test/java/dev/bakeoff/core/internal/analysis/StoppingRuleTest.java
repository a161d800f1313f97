package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Heats.build;
import static dev.bakeoff.core.internal.analysis.Heats.heat;
import static dev.bakeoff.core.internal.analysis.Heats.steady;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoppingRuleTest {
  @ParameterizedTest
  @CsvSource({
    "2, 0.001, true", // before the first look
    "3, 0.001, false",
    "5, 0.001, true", // between looks nothing is decided
    "4, 0.05, true", // decided, but the ratio is rougher than a tenth
    "6, 0.08, false",
    "6, 0.2, true",
    "9, 0.4, false",
  })
  void aClearLoserRunsUntilItsRatioIsSharp(int rounds, double wobble, boolean goesOn) {
    assertThat(
            StoppingRule.next(
                heat(steady("a", 1, rounds, 0), steady("b", 50, rounds, wobble)), 0.05))
        .hasSize(goesOn ? 2 : 0);
  }

  @Test
  void aLaneThatHasStoppedStaysOutBetweenLooks() {
    Heat heat = heat(steady("a", 1, 5, 0), steady("b", 1, 5, 0.1), steady("c", 50, 3, 0));
    assertThat(StoppingRule.next(heat, 0.05)).extracting(Lane::id).containsExactly("a", "b");
  }

  @Test
  void aLoneStrategyRunsSixRounds() {
    assertThat(
            IntStream.range(0, 8)
                .map(n -> StoppingRule.next(heat(steady("a", 1, n, 0)), 0.05).size()))
        .containsExactly(1, 1, 1, 1, 1, 1, 0, 0);
  }

  @ParameterizedTest
  @CsvSource({"2, 'open clear added'", "3, open", "5, open"})
  void aGateRunsOldWithNewUntilTheChangeIsKnown(int rounds, String running) {
    int first = Math.min(rounds, 3);
    Heat heat =
        heat(
            build("old", steady("open", 100, rounds, 0)),
            build("new", steady("open", 105, rounds, 0.1)),
            build("old", steady("clear", 100, first, 0)),
            build("new", steady("clear", 900, first, 0.01)),
            build("new", steady("added", 100, first, 0)));

    List<List<Lane>> next = Gate.over(List.of(heat), 0.05).next(heat);
    assertThat(next)
        .extracting(group -> group.get(0).strategy())
        .containsExactly(running.split(" "));
    assertThat(next.get(0)).extracting(Lane::build).containsExactly("old", "new");
  }
}
