package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Cases.forks;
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
    // Ratios of 2, 2.2, 1.8 and 2: their logs have sd 0.08199, and t(3) at 2.5% is 3.182.
    assertThat(row.ratio()).isCloseTo(1.995, within(0.001));
    assertThat(row.ratioLow()).isCloseTo(1.995 / 1.1393, within(0.003));
    assertThat(row.ratioHigh()).isCloseTo(1.995 * 1.1393, within(0.003));
  }

  @Test
  void aRangeDoesNotDependOnTheOtherRivals() {
    Row among = new Standings(Cases.of(A, B, forks("c", 400, 300, 500, 350))).rows().get(1);
    assertThat(among).isEqualTo(new Standings(Cases.of(A, B)).rows().get(1));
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
  void aChangeHasTheSameInterval() {
    Run run = Cases.run(Cases.of(A.in(OLD), forks("a", 200, 260, 220, 180).in(NEW), B.in(NEW)));
    Change change = BuildChanges.of(run.admissible()).get(0).change();
    assertThat(change.ratioLow()).isCloseTo(1.6399, within(0.001));
    assertThat(change.ratioHigh()).isCloseTo(2.7271, within(0.001));
  }
}
