package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.faults.FaultSide;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each cell of the table of faults, from the race to the exit code, beside a sound subject. */
class FaultTableTest {
  /** A kind, then the outcome for a rival, the new build, the old build and both. */
  private static final String TABLE =
      """
      FAILED_CHECK    REJECTED REJECTED          MENDED            REJECTED
      MISSING_CODE    REJECTED REJECTED          ADDED             REJECTED
      THREW           REJECTED REJECTED          NOT_COMPARED      NOT_COMPARED
      CRASHED         REJECTED REJECTED          NOT_COMPARED      NOT_COMPARED
      HUNG            REJECTED REJECTED          NOT_COMPARED      NOT_COMPARED
      TOO_SLOW        SKIPPED  JUDGED_BY_TIMEOUT JUDGED_BY_TIMEOUT JUDGED_BY_TIMEOUT
      NOT_RUNNABLE    SKIPPED  NOT_COMPARED      NOT_COMPARED      NOT_COMPARED
      SAVED_REJECTION REJECTED REJECTED          REJECTED          REJECTED
      """;

  @SuppressWarnings("EnumOrdinal") // The columns are in the order of the sides.
  static Stream<Arguments> cells() {
    return TABLE
        .lines()
        .map(line -> line.split(" +", -1))
        .flatMap(
            row ->
                Stream.of(FaultSide.values())
                    .flatMap(
                        side ->
                            Stream.of(false, true)
                                .map(
                                    suite ->
                                        Arguments.of(
                                            FaultKind.valueOf(row[0]),
                                            side,
                                            suite,
                                            FaultOutcome.valueOf(row[1 + side.ordinal()])))));
  }

  @Test
  void noKindLacksItsRow() {
    assertThat(cells().map(cell -> cell.get()[0]).distinct())
        .containsExactly((Object[]) FaultKind.values());
  }

  @ParameterizedTest(name = "{0} of {1}, in a JMH suite: {2}")
  @MethodSource("cells")
  void cell(FaultKind kind, FaultSide side, boolean suite, FaultOutcome outcome) {
    Report report = Report.of(race(kind, side, suite, Strictness.FAIL_IF_SLOWER));
    assertThat(report.outcome().faults())
        .isNotEmpty()
        .allSatisfy(
            entry ->
                assertThat(List.of(entry.fault().kind(), entry.side(), entry.outcome()))
                    .containsExactly(kind, side, outcome));

    boolean newIsSlower = outcome == FaultOutcome.JUDGED_BY_TIMEOUT && side == FaultSide.NEW_BUILD;
    boolean unknown =
        outcome == FaultOutcome.NOT_COMPARED
            || (outcome == FaultOutcome.JUDGED_BY_TIMEOUT && side == FaultSide.BOTH_BUILDS);
    boolean fails = outcome == FaultOutcome.REJECTED || newIsSlower;
    assertThat(fails(race(kind, side, suite, Strictness.FAIL_IF_SLOWER))).isEqualTo(fails);
    assertThat(fails(race(kind, side, suite, Strictness.FAIL_IF_UNRESOLVED)))
        .isEqualTo(fails || unknown);

    var page = PlainPage.text();
    TextReport.timings(
        report, new Environment(null, null, null, null, null, List.of()), false, page);
    assertThat(page.toString().replace('\n', ' '))
        .containsPattern(
            switch (outcome) {
              case REJECTED -> "bad\\S* is rejected";
              case SKIPPED -> "bad is skipped";
              case MENDED -> "^No regression[^.]*NOT COMPARED: 1 mended strategy.*bad is mended";
              case ADDED -> "^No regression[^.]*NOT COMPARED: 1 of 2 rows";
              case NOT_COMPARED -> "^No regression[^.]*NOT COMPARED: 1 skipped .*bad is skipped";
              case JUDGED_BY_TIMEOUT ->
                  "bad on .* is "
                      + (newIsSlower ? "regressed" : unknown ? "unresolved" : "improved");
            });
  }

  @Test
  void aNewBuildThatFailsInAnotherWayIsNotExcusedByTheOld() {
    var machine = new FakeMachine();
    machine.racesSuite = true;
    machine.change("good", 100, 100).change("bad", 100, 100).faults =
        (raceCase, s) ->
            !s.name().equals("bad")
                ? null
                : s.id().build() == Variant.Build.OLD
                    ? Sample.Failure.timedOut(1e9)
                    : new Sample.Failure(Sample.Failure.Kind.THREW, "threw", null);
    assertThat(fails(machine.race())).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"FAIL_IF_SLOWER, false", "FAIL_IF_UNRESOLVED, true"})
  void aGateThatTimedNoOldCodeHasExcludedNothing(Strictness strictness, boolean fails) {
    var machine = new FakeMachine().add("a", Variant.Build.NEW, size -> 100);
    var description =
        new Rejection("p", "a", "a@old", Reason.THREW, null, null, null, "threw", null, null, null);
    machine.findings =
        Findings.NONE.plus(
            Fault.everywhere(
                FaultKind.FAILED_CHECK, new SubjectId("a", Variant.Build.OLD), description));
    machine.strictness = strictness;
    assertThat(fails(machine.race())).isEqualTo(fails);
  }

  @ParameterizedTest
  @CsvSource({"FAIL_IF_SLOWER, false", "FAIL_IF_UNRESOLVED, true"})
  void answersThatWereNotComparedAreCountedAndExcludeNothing(Strictness strictness, boolean fails) {
    var machine = new FakeMachine().change("a", 100, 100);
    machine.findings =
        Findings.NONE.plusNote(NoteKind.ANSWERS_NOT_COMPARABLE.of("7 inputs", "both"));
    machine.strictness = strictness;
    Run run = machine.race();
    assertThat(fails(run)).isEqualTo(fails);
    assertThat(TextReport.brief(Report.of(run)).replace('\n', ' '))
        .contains("; NOT COMPARED: the answers on 7 inputs.");
  }

  @ParameterizedTest
  @CsvSource({"FAIL_IF_SLOWER, false", "FAIL_IF_UNRESOLVED, true"})
  void aShardThatComparedNothingStillAnswersForItsFaults(Strictness strictness, boolean fails) {
    var machine = new FakeMachine();
    machine.racesSuite = true;
    machine.change("bad", 100, 100).faults =
        (raceCase, s) -> new Sample.Failure(Sample.Failure.Kind.THREW, "threw", null);
    Run raced = machine.race();
    Plan shard = Plan.of(1L, null, strictness, List.of(new Shard(1, 2, "plan")));
    assertThat(
            fails(
                Run.begin(raced.environment(), null, null, shard)
                    .with(raced.findings(), raced.evidence(), true)))
        .isEqualTo(fails);
  }

  private static boolean fails(Run run) {
    Conclusion.Kind kind = CommandResult.ofRace(run).conclusion().kind();
    assertThat(kind).isNotEqualTo(Conclusion.Kind.BAD_INPUT);
    return kind == Conclusion.Kind.NO;
  }

  /** A fault that a timed fork can have comes from one. The others are there before the race. */
  private static Run race(FaultKind kind, FaultSide side, boolean suite, Strictness strictness) {
    var machine = new FakeMachine().noise(0.005);
    machine.racesSuite = suite;
    machine.strictness = strictness;
    machine.sizes = new long[] {10};
    machine.hangs = kind == FaultKind.HUNG;
    Sample.Failure failure =
        switch (kind) {
          case THREW -> new Sample.Failure(Sample.Failure.Kind.THREW, "threw", null);
          case CRASHED -> new Sample.Failure(Sample.Failure.Kind.CRASHED, "crashed", null);
          case TOO_SLOW -> Sample.Failure.timedOut(1e9);
          case HUNG -> suite ? null : Sample.Failure.timedOut(1e9);
          case FAILED_CHECK, MISSING_CODE, NOT_RUNNABLE, SAVED_REJECTION -> null;
        };
    Predicate<Variant.Build> atFault =
        build -> side != (build == Variant.Build.NEW ? FaultSide.OLD_BUILD : FaultSide.NEW_BUILD);
    machine.faults =
        (raceCase, s) -> s.name().equals("bad") && atFault.test(s.id().build()) ? failure : null;
    for (Variant.Build build :
        side == FaultSide.RIVAL ? new Variant.Build[1] : Variant.Build.values()) {
      machine.add("good", build, size -> 100);
      if (failure != null || !atFault.test(build)) {
        machine.add("bad", build, size -> 100);
      } else {
        var id = new SubjectId("bad", build);
        var description =
            new Rejection(
                "p",
                "bad",
                id.toString(),
                Reason.THREW,
                null,
                null,
                null,
                "threw",
                suite ? "p, w, size 10" : null,
                null,
                null);
        machine.findings = machine.findings.plus(new Fault(kind, id, "w", 10L, suite, description));
      }
    }
    return machine.race();
  }
}
