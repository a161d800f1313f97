package dev.bakeoff.core.internal.question;

import static dev.bakeoff.core.internal.analysis.Cases.steady;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.NEW;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.OLD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.analysis.Cases;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoppingRuleTest {
  @ParameterizedTest
  @CsvSource({
    "3, 0.001, true", // too few for a verdict
    "4, 0.001, false",
    "4, 0.08, true", // decided, but the ratio is rougher than a tenth
    "6, 0.08, false",
    "8, 0.2, true",
    "9, 0.4, false",
  })
  void aClearLoserRunsUntilItsRatioIsSharp(int rounds, double wobble, boolean goesOn) {
    assertThat(
            new StoppingRule(Cases.of(steady("a", 1, rounds, 0), steady("b", 50, rounds, wobble)))
                .next())
        .hasSize(goesOn ? 2 : 0);
  }

  @Test
  void decidedSubjectsStopAndCloseOnesGoOn() {
    CaseEvidence evidence =
        Cases.of(steady("a", 100, 9, 0), steady("b", 105, 9, 0.1), steady("c", 900, 9, 0.01));
    assertThat(new StoppingRule(evidence).next())
        .extracting(Subject::name)
        .containsExactly("a", "b");
  }

  @Test
  void oneThatHasStoppedStaysOut() {
    CaseEvidence evidence =
        Cases.of(steady("a", 1, 5, 0), steady("b", 1, 5, 0.1), steady("c", 50, 4, 0.001));
    assertThat(new StoppingRule(evidence).next())
        .extracting(Subject::name)
        .containsExactly("a", "b");
  }

  @Test
  void aLoneStrategyRunsFourRounds() {
    assertThat(
            IntStream.range(0, 8)
                .map(n -> new StoppingRule(Cases.of(steady("a", 1, n, 0))).next().size()))
        .containsExactly(1, 1, 1, 1, 0, 0, 0, 0);
  }

  @ParameterizedTest
  @CsvSource({"3, 'open open clear clear added'", "4, open open", "5, open open"})
  void aGateRunsOldWithNewUntilTheChangeIsKnown(int rounds, String running) {
    int first = Math.min(rounds, 4);
    CaseEvidence evidence =
        Cases.of(
            steady("open", 100, rounds, 0).in(OLD),
            steady("open", 105, rounds, 0.1).in(NEW),
            steady("clear", 100, first, 0).in(OLD),
            steady("clear", 900, first, 0.01).in(NEW),
            steady("added", 100, first, 0).in(NEW));
    assertThat(new StoppingRule(evidence).next())
        .extracting(Subject::name)
        .containsExactly(running.split(" "));
  }

  @Test
  void twoRoundsGiveEverySubjectTheSameAveragePlace() {
    List<Integer> subjects = List.of(0, 1, 2, 3, 4);
    Set<List<Integer>> orders = new HashSet<>();
    for (int round = 0; round < 20; round += 2) {
      List<Integer> first = RoundOrder.shuffled(subjects, round, 7);
      List<Integer> second = RoundOrder.shuffled(subjects, round + 1, 7);
      assertThat(subjects)
          .allMatch(subject -> first.indexOf(subject) + second.indexOf(subject) == 4);
      orders.add(first);
    }
    assertThat(orders).hasSizeGreaterThan(5);
  }
}
