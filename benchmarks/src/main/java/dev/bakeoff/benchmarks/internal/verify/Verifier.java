package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Cross-checks a line-up: each variant's strategies against its own reference, and then the builds
 * or variants whose code differs against each other.
 */
public final class Verifier {
  /**
   * What a check found.
   *
   * @param cleared by id, the subjects that may race, with what their JVM saw
   */
  public record Verified(Findings findings, Map<SubjectId, Event.Checked> cleared) {}

  /**
   * For subjects that have failed already: one that hangs would cost the whole timeout again on
   * every workload.
   */
  private static final Duration RECHECK_TIMEOUT = Duration.ofSeconds(5);

  private Verifier() {}

  public static Verified verify(CheckContext context, Lineup lineup) {
    return verify(context, lineup, lineup.subjects(), plan(context, lineup.sets(), true));
  }

  private static Verified verify(
      CheckContext context, Lineup lineup, List<Subject> subjects, CheckPlan plan) {
    List<CheckResult> sides = new ArrayList<>();
    Collection<List<Subject>> groups =
        subjects.stream()
            .collect(
                Collectors.groupingBy(
                    subject -> code(lineup.problemOf(subject)),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    for (List<Subject> side : groups) {
      // The values of a sweep share their code, so the inputs of the first do for all.
      boolean swept = lineup.problemOf(side.get(0)).jvm().options().sweptProperty() != null;
      boolean facesOthers = groups.size() > 1 && (!swept || sides.isEmpty());
      sides.add(CheckRunner.check(context, lineup, side, plan, facesOthers));
    }
    Findings findings = Findings.NONE;
    Map<SubjectId, Event.Checked> cleared = new HashMap<>();
    for (CheckResult side : new BuildComparison(context, lineup, plan).compare(sides)) {
      if (side.problemFault() != null) {
        Subject any = side.subjects().get(0);
        throw sides.size() == 1
            ? side.problemFault()
            : new BadInputException(
                "in "
                    + BuildCheckFindings.name(lineup.problemOf(any))
                    + ", "
                    + side.problemFault().getMessage());
      }
      findings = findings.plus(side.findings());
      cleared.putAll(side.cleared());
    }
    return new Verified(findings, cleared);
  }

  /** Checks one more set of inputs, for subjects that have passed the rest. */
  public static Verified verifyMore(
      CheckContext context, Lineup lineup, List<Subject> subjects, InputSet set) {
    return verify(context.silent(), lineup, subjects, plan(context, List.of(set), false));
  }

  /** Checks these on one workload's own inputs, and nothing else. */
  public static Findings verifyOn(
      CheckContext context, Lineup lineup, List<Subject> subjects, String workload) {
    List<InputSet> sets =
        lineup.sets().stream().filter(set -> set.workload().equals(workload)).toList();
    CallOptions calls = context.calls();
    return verify(
            context.silent(),
            lineup,
            subjects,
            new CheckPlan(
                calls.seed(),
                Collections.min(List.of(calls.timeout(), RECHECK_TIMEOUT)),
                sets,
                calls.pool(),
                true,
                List.of(),
                workload))
        .findings();
  }

  private static CheckPlan plan(CheckContext context, List<InputSet> sets, boolean small) {
    return new CheckPlan(
        context.calls().seed(),
        context.calls().timeout(),
        sets,
        context.calls().pool(),
        small,
        List.of());
  }

  /** What decides which code runs. A system property may choose between two implementations. */
  private static List<?> code(LoadedProblem problem) {
    VariantOptions options = problem.jvm().options();
    return Arrays.asList(
        problem.variant().build(),
        problem.methodSide(),
        options.classPath(),
        options.deps(),
        options.jvmArgs().stream().filter(arg -> arg.startsWith("-D")).toList());
  }
}
