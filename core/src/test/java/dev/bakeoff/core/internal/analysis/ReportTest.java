package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Heats.heat;
import static dev.bakeoff.core.internal.analysis.Heats.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bakeoff.core.internal.check.Reason;
import dev.bakeoff.core.internal.samples.Environment;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "100 | s0 takes 100 ns a call; nothing else was measured here.",
        "100 200 | s0 wins: s1 takes 2.00 times as long, between 2.00 and 2.00.",
        "100 200 300 | s0 wins: the runner-up s1 takes 2.00 times as long, between 2.00 and 2.00.",
        "100 101 300 | A tie: s1 is within 5% of s0, so choose among them on other grounds.",
        "100 101 101 101 102 102 102 | A tie: s1, s2, s3, s4 and 2 more are within 5% of s0, so choose among them on other grounds.",
      })
  void theClosingSentence(String times, String sentence) {
    String[] each = times.split(" ", -1);
    Lane[] lanes =
        IntStream.range(0, each.length)
            .mapToObj(i -> steady("s" + i, Double.parseDouble(each[i]), 10, 0))
            .toArray(Lane[]::new);

    assertThat(Ranking.of(heat(lanes), 0.05).summary()).isEqualTo(sentence);
  }

  private static Run linear(double wobble) {
    return Heats.run(
        LongStream.of(0, 100, 1_000, 10_000, 100_000)
            .mapToObj(
                n ->
                    heat(
                        n,
                        new Lane(
                            "a",
                            "a",
                            "17",
                            null,
                            "O(n)",
                            null,
                            null,
                            steady("a", n + 1.0, 4, wobble).forks())))
            .toList());
  }

  @Test
  void growthIsShownBesideTheClaimUnlessTheForksAreTooNoisy() {
    assertThat(Report.of(linear(0.1)).growth())
        .extracting(Growth::id, Growth::order, Growth::claimed)
        .containsExactly(tuple("a", "n", "O(n)"));
    assertThat(Report.of(linear(0.4)).growth())
        .extracting(Growth::order)
        .containsExactly("unclear");
    assertThat(Report.of(Heats.run(List.of(heat(10L, steady("a", 1, 4, 0))))).growth()).isEmpty();
  }

  @Test
  void notesSayWhatMakesAResultDoubtful() {
    Run run = linear(0.01);
    Run stopped = run.with(Findings.NONE, run.heats(), false);
    var elsewhere =
        new Run(
            1,
            new Environment("other", null, null, null, null, List.of()),
            2L,
            0.05,
            null,
            null,
            null,
            true,
            Findings.NONE,
            run.heats());

    assertThat(Report.of(run).notes()).isEmpty();
    assertThat(Report.of(stopped).notes()).singleElement().asString().contains("did not finish");
    assertThat(Report.diff(run, run, 0.05).notes()).isEmpty();
    assertThat(Report.diff(stopped, run, 0.05).notes())
        .singleElement()
        .asString()
        .contains("did not finish");
    assertThat(Report.diff(run, elsewhere, 0.05).notes())
        .satisfiesExactly(
            a -> assertThat(a).contains("machine"), b -> assertThat(b).contains("seed"));
  }

  @Test
  void aRejectedStrategyIsNotCalledRemoved() {
    var rejected =
        new Findings.Rejected(
            "p", "a", "a@new", Reason.THREW, null, null, null, "threw", null, null, null);
    Run run = Heats.run(List.of(heat(Heats.build("old", steady("a", 1, 3, 0)))));

    assertThat(Report.of(run).changes())
        .extracting(change -> change.verdict().toString())
        .containsExactly("removed");
    assertThat(Report.of(run.with(Findings.NONE.plus(rejected), run.heats(), true)).changes())
        .isEmpty();
  }
}
