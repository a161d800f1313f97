package dev.bakeoff.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.report.html.HtmlReport;
import dev.bakeoff.benchmarks.internal.schedule.FakeMachine;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.results.Ranking;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
  private final FakeMachine machine = new FakeMachine();

  private Ranking ranking() {
    return Report.of(machine.race()).rankings().get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "100 | s0 takes 100 ns a call; nothing else was measured here.",
        "100 200 | s0 wins: s1 takes 2.00 times as long, between 2.00 and 2.00.",
        "100 200 300 | s0 wins: the runner-up s1 takes 2.00 times as long, between 2.00 and 2.00.",
        "100 101 300 | A tie: s1 is within 5% of s0, so choose among them on other grounds. s2 is out.",
        "100 101 101 101 102 102 102 | A tie: s1, s2, s3, s4 and 2 more are within 5% of s0, so choose among them on other grounds.",
      })
  void theClosingSentence(String times, String sentence) {
    String[] each = times.split(" ", -1);
    IntStream.range(0, each.length).forEach(i -> machine.add("s" + i, Double.parseDouble(each[i])));
    machine.budget = 100.0;
    assertThat(ranking().summary()).isEqualTo(sentence);
  }

  @Test
  void aCloseCallSaysHowLongItWouldTake() {
    int[] forks = {0};
    machine.add("a", 100).add("b", 102).budget = 8.0;
    machine.noise(place -> place == 1 ? (forks[0]++ % 2 == 0 ? 0.05 : -0.05) : 0);
    assertThat(ranking().summary())
        .matches(
            "Too close to call: against a, b is between 7% faster and 12% slower. About .* more of --budget might settle it.");
  }

  @Test
  void amongManyItNamesWhoMayBeBestAndWhoIsOut() {
    machine.add("a", 100).add("b", 103).add("c", 104).add("d", 900).add("e", 990);
    machine.noise(0.05).budget = 28.0;
    assertThat(ranking().summary())
        .containsPattern("any of ., . and . may be the best")
        .contains("d and e are out.");
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 4})
  void aWideGapOnFewForksIsNoCloseCallAndGetsNoAbsurdRange(double budget) {
    machine.add("a", 100).add("b", 15_000).noise(0.3).budget = budget;
    assertThat(ranking().summary()).contains("too few forks").doesNotContain("close", "between");
  }

  @Test
  void aCrossoverThatWasNotNarrowedIsGivenOnlyAsItsRange() {
    machine.add("scan", null, size -> size).add("index", 300).sizes = new long[] {10, 10_000};
    machine.budget = 16.0;
    assertThat(VerdictText.of(Report.of(machine.race()).trends().get(0)))
        .startsWith("scan gives way to index at some size between 10 and 10,000.");
    machine.budget = 100.0;
    assertThat(VerdictText.of(Report.of(machine.race()).trends().get(0)))
        .startsWith("scan is fastest below a size of about 300");
  }

  @Test
  void warnsOfTheHarnessOverhead() {
    machine.add("a", 4).add("b", 400);
    assertThat(ranking().warnings()).singleElement().asString().contains("overhead of 3.00 ns");
  }

  @Test
  void aSharpRangeOnTooFewRoundsSaysWhatItShows() {
    machine.add("a", 100).add("b", 115).noise(0.01).budget = 12.0;
    assertThat(Report.of(machine.race()).rankings().get(0).summary())
        .matches(
            "a is likely to win: b is 1. to 1.% slower. About 6 s more of --budget should make that certain.");
  }

  @Test
  void workThatIsNotTimedWinsNothing() {
    CaseEvidence race = machine.add("view", 1).add("eager", 100).race().admissible().get(0);
    List<Subject> subjects = race.raceCase().subjects();
    Function<Integer, Standings> marking =
        i ->
            new Standings(
                race.with(
                    race.raceCase()
                        .with(
                            subjects.stream()
                                .map(
                                    s ->
                                        s.with(
                                            new SubjectFacts.OfStrategy(
                                                null,
                                                null,
                                                0,
                                                0,
                                                null,
                                                s.equals(subjects.get(i))
                                                    ? UntimedWork.LAZY_VIEW
                                                    : null,
                                                HiddenCosts.NONE)))
                                .toList())));

    assertThat(marking.apply(0).winner()).isNull();
    assertThat(VerdictText.of(marking.apply(0)))
        .startsWith("No verdict: view looks fastest, but does work that is not timed.");
    assertThat(RankingWarnings.of(marking.apply(0)))
        .anyMatch(warning -> warning.startsWith("view returns a view"));
    assertThat(marking.apply(1).winner()).isEqualTo("view");
  }

  @Test
  void warnsOfForksThatNeverWarmedUp() {
    machine.add("a", 100).add("b", 900).settles = false;
    Ranking ranking = ranking();
    assertThat(ranking.summary()).startsWith("No verdict").endsWith("see the warning.");
    assertThat(ranking.warnings())
        .singleElement()
        .asString()
        .contains("forks of a and", "forks of b were still warming up");
  }

  @Test
  void aWarningIsMarkedByItsKindAndNotByItsFirstWord() {
    machine.add("Warning: a", 100).add("b", 900);
    Run run = machine.race();
    assertThat(HtmlReport.of(Report.of(run), run))
        .contains("Warning: a wins")
        .doesNotContain("class=\"warning\"");
    machine.copyNanos = 90.0;
    run = machine.race();
    assertThat(HtmlReport.of(Report.of(run), run))
        .contains("<p class=\"warning\">Warning: Copying");
  }

  @Test
  void aGateSaysWhatItDidNotCompareAndWhatCopyingHides() {
    machine.change("a", 100, 100).add("fresh", Variant.Build.NEW, size -> 100).copyNanos = 90.0;
    Report report = Report.of(machine.race());
    assertThat(TextReport.brief(report).replace('\n', ' '))
        .contains("NOT COMPARED: 1 of 2 rows", "copying the input is half or more");
    assertThat(report.notes())
        .map(Note::toString)
        .anyMatch(note -> note.contains("not compared") && note.contains("fresh"));
  }

  @Test
  void adviceNamesWhatItLeavesOut() {
    machine.add("lean", 900).add("quick", 100).tooSlow("quick", 1_000).sizes =
        new long[] {10, 1_000};
    List<CaseEvidence> series = machine.race().admissible();
    Recommendation between = Recommendation.of(series, 11L, null);
    assertThat(between.ties()).containsExactly("quick");
    assertThat(between.reason())
        .contains(
            "interpolated between sizes 10 and 1,000",
            "quick has no estimate",
            "too slow at size 1,000");
    assertThat(Recommendation.of(series, 10L, 0L).reason())
        .contains("the only one that fits", "Not shown to fit the memory limit: quick")
        .doesNotContain("nothing else");
    assertThat(Recommendation.of(series, 5_000L, null).reason())
        .contains("extrapolating from sizes 10 and 1,000");
  }

  @Test
  void notesSayWhatMakesAResultDoubtful() {
    Run run = machine.add("a", 100).race();
    Run stopped = run.with(Findings.NONE, run.evidence(), false);
    Run elsewhere =
        Run.begin(
                new Environment("other", null, null, null, null, List.of()),
                null,
                null,
                Plan.of(2L, null, null, List.of()))
            .with(Findings.NONE, run.evidence(), true);
    assertThat(Report.of(run).notes()).isEmpty();
    assertThat(Report.of(stopped).notes())
        .map(Note::toString)
        .singleElement()
        .asString()
        .contains("did not finish");
    assertThat(Report.diff(run, run, null, null, false).notes()).isEmpty();
    assertThat(Report.diff(stopped, run, null, null, false).notes())
        .map(Note::toString)
        .singleElement()
        .asString()
        .contains("did not finish");
    assertThat(Report.diff(run, elsewhere, null, null, false).notes())
        .map(Note::toString)
        .satisfiesExactly(
            a -> assertThat(a).contains("machine"), b -> assertThat(b).contains("seed"));
  }
}
