package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Cases.steady;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.NEW;
import static dev.bakeoff.core.internal.run.plan.Variant.Build.OLD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.question.StoppingRule;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Change.Kind;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
  private static Kind verdict(CaseEvidence evidence) {
    return BuildChanges.of(Cases.run(evidence).admissible()).get(0).change().verdict();
  }

  @ParameterizedTest
  @CsvSource({
    "115, 9, 0.02, REGRESSED",
    "115, 6, 0.02, UNRESOLVED",
    "200, 3, 0.01, REGRESSED",
    "107, 10, 0.05, UNRESOLVED", // slower, but not shown to be by more than 5%
    "102, 9, 0.01, WITHIN",
    "100, 6, 0.001, UNRESOLVED",
    "98, 9, 0.001, WITHIN",
    "80, 9, 0.02, IMPROVED",
  })
  void verdicts(double nanos, int rounds, double wobble, Kind verdict) {
    CaseEvidence evidence =
        Cases.of(steady("a", nanos, rounds, wobble).in(NEW), steady("a", 100, rounds, 0).in(OLD));
    Change change = BuildChanges.of(Cases.run(evidence).admissible()).get(0).change();
    assertThat(change.id()).isEqualTo("a");
    assertThat(change.ratio()).isCloseTo(nanos / 100, within(0.01));
    assertThat(change.verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"1e6, REGRESSED, IMPROVED", "9e8, UNRESOLVED, UNRESOLVED"})
  void aTimeoutDecidesIfTheOtherBuildIsFarFromIt(double nanos, Kind whenNew, Kind whenOld) {
    Cases.Forks slow = Cases.timedOut("a", 1e9);
    Cases.Forks other = steady("a", nanos, 3, 0.01);
    assertThat(verdict(Cases.of(slow.in(NEW), other.in(OLD)))).isEqualTo(whenNew);
    assertThat(verdict(Cases.of(other.in(NEW), slow.in(OLD)))).isEqualTo(whenOld);
    assertThat(
            BuildChanges.of(
                    BuildChanges.pair(Cases.run(Cases.of(other)), Cases.run(Cases.of(slow)), null))
                .get(0)
                .change()
                .verdict())
        .isEqualTo(whenNew);
  }

  @Test
  void nothingIsWithinWhenCopyingDominates() {
    CaseEvidence alike =
        Cases.of(steady("a", 102, 9, 0.001).in(NEW), steady("a", 100, 9, 0).in(OLD));
    assertThat(verdict(Cases.copying(99, alike))).isEqualTo(Kind.UNRESOLVED);
    assertThat(new StoppingRule(Cases.copying(99, alike)).next()).isEmpty();
    assertThat(verdict(Cases.copying(10, alike))).isEqualTo(Kind.WITHIN);
    CaseEvidence unlike =
        Cases.of(steady("a", 130, 9, 0.001).in(NEW), steady("a", 100, 9, 0).in(OLD));
    assertThat(verdict(Cases.copying(99, unlike))).isEqualTo(Kind.REGRESSED);
  }

  @Test
  void aColdBuildIsNeitherBlamedNorBeaten() {
    Cases.Forks slow = steady("a", 300, 9, 0.01);
    Cases.Forks quick = steady("a", 100, 9, 0);
    assertThat(verdict(Cases.of(slow.cold().in(NEW), quick.in(OLD)))).isEqualTo(Kind.UNRESOLVED);
    assertThat(verdict(Cases.of(quick.in(NEW), slow.cold().in(OLD)))).isEqualTo(Kind.UNRESOLVED);
    assertThat(verdict(Cases.of(slow.in(NEW), quick.cold().in(OLD)))).isEqualTo(Kind.REGRESSED);
  }

  @Test
  void savedRunsAreMatchedByWorkloadSizeAndId() {
    Run old = Cases.run(Cases.at(10L, steady("a", 100, 6, 0.01), steady("gone", 1, 6, 0.01)));
    Run now =
        Cases.run(Cases.at(10L, steady("a", 130, 6, 0.01)), Cases.at(20L, Cases.forks("a", 1)));
    assertThat(BuildChanges.of(BuildChanges.pair(old, now, null)))
        .extracting(BuildChanges.Line::change)
        .extracting(Change::size, Change::id, Change::verdict)
        .containsExactly(
            tuple(10L, "a", Kind.REGRESSED),
            tuple(10L, "gone", Kind.REMOVED),
            tuple(20L, "a", Kind.ADDED));
    assertThat(BuildChanges.of(BuildChanges.pair(old, now, 0.5)).get(0).change().verdict())
        .isEqualTo(Kind.WITHIN);
  }

  @Test
  void aRejectedStrategyIsNotCalledRemoved() {
    var rejection =
        new Rejection("p", "a", "a@new", Reason.THREW, null, null, null, "threw", null, null, null);
    CaseEvidence evidence = Cases.of(steady("a", 1, 3, 0).in(OLD));
    assertThat(verdict(evidence)).isEqualTo(Kind.REMOVED);
    assertThat(
            RunOutcome.of(
                    List.of(evidence),
                    Findings.NONE.plus(
                        Fault.everywhere(
                            FaultKind.FAILED_CHECK, new SubjectId("a", NEW), rejection)))
                .changes())
        .isEmpty();
  }
}
