package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Cases.forks;
import static dev.bakeoff.core.internal.analysis.Cases.steady;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.NEW;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.OLD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Row;
import org.junit.jupiter.api.Test;

/** Each kind of interval against a value that was worked out apart from this code. */
class IntervalsTest {
  private static final Cases.Forks A = forks("a", 100, 110, 90, 104);
  private static final Cases.Forks B = forks("b", 200, 260, 220, 180);

  @Test
  void aPairHasAPairedTInterval() {
    Row row =
        new Standings(Cases.of(forks("a", 100, 200, 100, 50), forks("b", 200, 440, 180, 100)))
            .rows()
            .get(1);
    // Ratios of 2, 2.2, 1.8 and 2: their logs have sd 0.08199, and t(3) at 0.375% is 6.467.
    assertThat(row.ratio()).isCloseTo(1.995, within(0.001));
    assertThat(row.ratioLow()).isCloseTo(1.995 / 1.3036, within(0.003));
    assertThat(row.ratioHigh()).isCloseTo(1.995 * 1.3036, within(0.003));
  }

  @Test
  void aQuietPairBorrowsTheSpreadOfTheOthers() {
    Row row = new Standings(Cases.of(A, B, forks("c", 400, 300, 500, 350))).rows().get(1);
    assertThat(row.ratioHigh()).isCloseTo(4.0595, within(0.001));
  }

  @Test
  void aNoisyPairDoesNotBorrowTheirDegreesOfFreedom() {
    Row row =
        new Standings(
                Cases.of(steady("a", 100, 4, 0), steady("b", 200, 4, 0), steady("c", 900, 4, 0.1)))
            .rows()
            .get(2);
    // Logs of +-0.1 have a standard error of 0.05774, and t(3) at 0.125% is 9.465.
    assertThat(row.ratioHigh()).isCloseTo(9 * Math.exp(0.05774 * 9.465), within(0.01));
  }

  @Test
  void importedForksAreComparedByWelch() {
    CaseEvidence evidence = Cases.of(A, forks("b", 200, 260, 220));
    var standings =
        new Standings(evidence.with(evidence.raceCase().with(VerdictRules.unpaired(0.05, null))));
    assertThat(standings.rows().get(1).ratioHigh()).isCloseTo(2.9560, within(0.001));
  }

  @Test
  void aRowsOwnTimeHasAPlainInterval() {
    Row row = new Standings(Cases.of(A)).first();
    assertThat(row.nanosLow()).isCloseTo(88.034, within(0.01));
    assertThat(row.nanosHigh()).isCloseTo(115.261, within(0.01));
    assertThat(row.prepared()).isFalse();
  }

  @Test
  void aChangeIsBoundedAtOnePercentASide() {
    Run run = Cases.run(Cases.of(A.in(OLD), forks("a", 200, 260, 220, 180).in(NEW), B.in(NEW)));
    Change change = BuildChanges.of(run.admissible()).get(0).change();
    assertThat(change.ratioLow()).isCloseTo(1.4712, within(0.001));
    assertThat(change.ratioHigh()).isCloseTo(3.0398, within(0.001));
  }
}
