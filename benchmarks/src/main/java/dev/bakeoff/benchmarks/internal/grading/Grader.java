package dev.bakeoff.benchmarks.internal.grading;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.verify.CheckContext;
import dev.bakeoff.benchmarks.internal.verify.Verifier;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the cross-check and the counts found into tests. The check stops at an entry's first
 * fault, so one that has a fault is checked again on each workload by itself.
 */
public final class Grader {
  private final Lineup lineup;
  private final Findings findings;
  private final @Nullable Order maxCost;

  /** What the second check found on each workload. */
  private final Map<String, Findings> rechecks = new LinkedHashMap<>();

  private Grader(Lineup lineup, Findings findings, @Nullable Order maxCost) {
    this.lineup = lineup;
    this.findings = findings;
    this.maxCost = maxCost;
  }

  public static List<Grade> grade(
      CheckContext context, Lineup lineup, Findings findings, @Nullable Order maxCost) {
    var grader = new Grader(lineup, findings, maxCost);
    List<Subject> wrong =
        lineup.graded().stream()
            .filter(subject -> grader.fault(findings, subject).filter(Grader::isWrong).isPresent())
            .toList();
    for (ProblemOutline.WorkloadName workload : lineup.outline().workloads()) {
      grader.rechecks.put(
          workload.name(),
          wrong.isEmpty()
              ? Findings.NONE
              : Verifier.verifyOn(context, lineup, wrong, workload.name()));
    }
    return lineup.graded().stream().map(grader::grade).toList();
  }

  private static boolean isWrong(Rejection rejection) {
    return rejection.reason() != Reason.DID_NOT_COMPILE && rejection.reason() != Reason.TOO_COSTLY;
  }

  private Optional<Rejection> fault(Findings among, Subject subject) {
    return among.rejectionOf(lineup.name(), subject.id());
  }

  private Grade grade(Subject subject) {
    Optional<Rejection> fault = fault(findings, subject);
    Optional<String> uncompiled =
        fault.filter(it -> it.reason() == Reason.DID_NOT_COMPILE).map(Rejection::detail);
    Optional<String> notRun = uncompiled.map(errors -> "Not run, since it does not compile.");
    List<Grade.Test> tests = new ArrayList<>(List.of(test("compiles", uncompiled)));
    rechecks.forEach(
        (workload, found) ->
            tests.add(
                test(
                    "answers on " + workload,
                    notRun.or(() -> fault(found, subject).map(Grader::describe)))));

    // A doubt costs a mark only if the workload can make its input: the teacher vouched for no
    // other.
    Optional<Rejection> doubt =
        Findings.doubtOf(findings.doubts(), lineup.name(), subject.id().toString());
    Optional<Rejection> wrong =
        fault.filter(Grader::isWrong).or(() -> doubt.filter(it -> "".equals(it.outside())));
    tests.add(
        uncompiled.isEmpty() && wrong.isEmpty() && doubt.isPresent()
            ? new Grade.Test(
                "edge cases",
                true,
                "This costs no mark, since the input may not be meant to occur.\n"
                    + describe(doubt.get()))
            : test("edge cases", notRun.or(() -> wrong.map(Grader::describe))));
    if (maxCost != null) {
      tests.add(
          test(
              "cost at most " + maxCost,
              notRun
                  .or(
                      () ->
                          fault.map(
                              it ->
                                  isWrong(it)
                                      ? "Not counted, since its answers are not all right."
                                      : describe(it)))
                  .or(() -> unsettled(subject))));
    }
    return new Grade(lineup.name(), subject.id().toString(), tests);
  }

  private Optional<String> unsettled(Subject subject) {
    return findings.curves().stream()
        .filter(
            curve ->
                curve.problem().equals(lineup.name()) && curve.id().equals(subject.id().toString()))
        .flatMap(curve -> curve.whyUnsettled().stream())
        .map(reason -> "Its cost could not be settled: " + reason + ".")
        .findFirst();
  }

  private static Grade.Test test(String name, Optional<String> failure) {
    return new Grade.Test(name, failure.isEmpty(), failure.orElse(""));
  }

  /** Without the command that replays it, and the advice on options, which are for the teacher. */
  private static String describe(Rejection rejection) {
    return "It "
        + rejection
            .detail()
            .replaceFirst("^its ", "is too costly: its ")
            .replaceFirst("(; if it is not meant for|\\. A larger --timeout).*", "")
        + ReportSections.evidence(rejection);
  }
}
