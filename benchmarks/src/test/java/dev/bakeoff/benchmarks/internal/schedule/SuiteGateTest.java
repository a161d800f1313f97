package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Change.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SuiteGateTest {
  private final FakeMachine machine = new FakeMachine().noise(0.015);

  SuiteGateTest() {
    machine.racesSuite = true;
  }

  private Report thirtyWithThreeSlower() {
    IntStream.range(0, 30).forEach(i -> machine.change("b" + i, 100, i % 10 == 9 ? 112 : 100));
    return Report.of(machine.race());
  }

  private static List<String> ids(Report report, Kind kind) {
    return report.changes().stream()
        .filter(change -> change.verdict() == kind)
        .map(Change::id)
        .toList();
  }

  @Test
  void whatIsUnchangedGetsFewForksAndNoRoomInTheSummary() {
    Report report = thirtyWithThreeSlower();

    assertThat(ids(report, Kind.REGRESSED)).containsExactly("b9", "b19", "b29");
    assertThat(ids(report, Kind.WITHIN)).hasSize(27);
    assertThat(machine.groups.size()).isBetween(30 * 9, 30 * 10);
    assertThat(TextReport.brief(report))
        .startsWith("Regression:")
        .contains("b19", "27 within")
        .doesNotContain("b18")
        .containsPattern("mean of all 30 ratios, the new build takes 1\\.\\d% more\\stime.$");
  }

  @Test
  void amongManyAnImprovementIsStillNamed() {
    machine.change("better", 100, 88);

    assertThat(ids(thirtyWithThreeSlower(), Kind.IMPROVED)).containsExactly("better");
  }

  @Test
  void aChangePassesOnlyOnceRareOutcomesHaveHadTheirChance() {
    machine.change("a", 100, 100).change("b", 100, 100);

    assertThat(machine.race().evidence()).allMatch(evidence -> evidence.rounds() >= 9);
  }

  @Test
  void aBuildThatIsSlowInAQuarterOfItsJvmsIsPursuedUntilThatIsShown() {
    int[] jvms = {0};
    machine.change("f", 100, 100).noise =
        place -> place == 1 && jvms[0]++ % 4 == 3 ? Math.log(1.5) : 0.001 * (jvms[0] % 3);
    Report report = Report.of(machine.race());

    assertThat(ids(report, Kind.REGRESSED)).containsExactly("f");
    assertThat(TextReport.brief(report).replace('\n', ' '))
        .contains("The forks of f@new fall into two groups", "(25%)", "1.50 times");
  }

  @Test
  void aSmallBudgetGoesToWhatLooksSlower() {
    machine.budget = 300.0;

    assertThat(ids(thirtyWithThreeSlower(), Kind.REGRESSED)).containsExactly("b9", "b19", "b29");
  }

  @Test
  void aBenchmarkThatCannotShareTheMachineIsNotBlamedForIt() {
    machine.change("server", 100, 100).needsSolitude = true;
    Report report = Report.of(machine.race());

    assertThat(report.rejected()).isEmpty();
    assertThat(ids(report, Kind.WITHIN)).containsExactly("server");
    assertThat(report.notes())
        .map(Note::toString)
        .singleElement()
        .asString()
        .contains("BindException beside another fork");
  }

  @Test
  void aBenchmarkAsQuickAsAnEmptyOneIsPointedOut() {
    machine.change("gone", 20, 3.1).change("quick", 20, 20);

    assertThat(Report.of(machine.race()).notes())
        .map(Note::toString)
        .singleElement()
        .asString()
        .contains("gone@new is no slower than an empty method");
  }
}
