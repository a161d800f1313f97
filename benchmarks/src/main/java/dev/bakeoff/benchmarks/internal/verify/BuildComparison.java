package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.builds.BuildCheck;
import dev.bakeoff.core.internal.check.builds.InputSource;
import dev.bakeoff.core.internal.check.builds.Side;
import dev.bakeoff.core.internal.check.builds.SidePair;
import dev.bakeoff.core.internal.check.edges.Recipe;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has child JVMs compare the answers of a new build with an old one's, or of each variant with the
 * first whose reference is sound.
 */
final class BuildComparison {
  private final CheckContext context;
  private final Lineup lineup;
  private final CheckPlan plan;

  /** Kept from one variant to the next. */
  private final Map<List<?>, RememberingSide> baselineJvms = new HashMap<>();

  BuildComparison(CheckContext context, Lineup lineup, CheckPlan plan) {
    this.context = context;
    this.lineup = lineup;
    this.plan = plan;
  }

  /** Returns the sides, in their order, with what the comparison makes of them. */
  List<CheckResult> compare(List<CheckResult> given) {
    try {
      return compareEach(new ArrayList<>(given));
    } finally {
      baselineJvms.values().forEach(RememberingSide::close);
    }
  }

  private List<CheckResult> compareEach(List<CheckResult> sides) {
    int baseline =
        sides.indexOf(
            sides.stream()
                .min(
                    Comparator.comparing((CheckResult side) -> build(side) != Build.OLD)
                        .thenComparing(side -> side.problemFault() != null))
                .orElseThrow());
    boolean gateFails = false;
    for (int i = 0; i < sides.size(); i++) {
      CheckResult first = sides.get(baseline);
      CheckResult other = sides.get(i);
      boolean differ = build(other) == null ? i != baseline : build(other) != build(first);
      CheckFailure loop = other.endlessReference();
      if (differ && loop != null && first.problemFault() == null) {
        // The baseline has answered that input, and to ask again would be to wait for the timeout.
        sides.set(
            i,
            other.withdrawn(
                Findings.NONE.plusFaults(
                    other.subjects().stream().map(s -> endless(s, loop)).toList())));
        gateFails |= build(other) != null;
      } else if (differ && (first.problemFault() == null || other.problemFault() == null)) {
        BuildCheckFindings verdicts = compare(first, other);
        sides.set(baseline, verdicts.baseline());
        sides.set(i, verdicts.candidate());
        gateFails |= build(other) != null && verdicts.rejectsCandidate();
        baseline = build(other) == null && verdicts.rejectsBaseline() ? i : baseline;
      }
    }
    if (gateFails) {
      // The old build has nothing left to race against.
      sides.replaceAll(side -> side.withdrawn(side.findings()));
    }
    return sides;
  }

  private Fault endless(Subject subject, CheckFailure loop) {
    return Fault.everywhere(
        FaultKind.FAILED_CHECK,
        subject.id(),
        Rejections.of(lineup, subject, loop, context.replay().search(lineup)));
  }

  private BuildCheckFindings compare(CheckResult baseline, CheckResult candidate) {
    Side first = baselineJvm(baseline, candidate, false);
    try (var second = jvm(candidate, baseline, false)) {
      var check = new BuildCheck(new SidePair(first, second), plan.timeout(), System::nanoTime);
      ProblemOutline outline = problemOf(candidate).outline();
      if (plan.triesSmallInputs()) {
        check.compare(Side.REFERENCE, new InputSource.Examples());
        check.compare(Side.REFERENCE, new InputSource.Draws());
        outline.workloads().stream()
            .filter(problemOf(baseline).outline().workloads()::contains)
            .forEach(w -> check.compare(Side.REFERENCE, new InputSource.Small(w.name())));
      }
      plan.timed().forEach(set -> compareRaced(check, set, baseline, candidate));
      if (plan.triesSmallInputs()
          && context.calls().searchesEdges()
          && !outline.workloads().isEmpty()) {
        Side firstSmall = baselineJvm(baseline, candidate, true);
        try (var secondSmall = jvm(candidate, baseline, true)) {
          // A new branch of either is a place where they may part.
          List<Recipe> recipes =
              candidate.tried().all().isEmpty()
                  ? baseline.tried().all()
                  : Stream.concat(
                          baseline.tried().kept().stream(), candidate.tried().all().stream())
                      .toList();
          check.compareEdges(recipes, new SidePair(firstSmall, secondSmall), outline.accepts());
        }
      }
      return new BuildCheckFindings(context, lineup, plan, check, baseline, candidate);
    }
  }

  /** Where the reference does not run, a strategy that ran on both sides stands in for it. */
  private void compareRaced(BuildCheck check, InputSet set, CheckResult a, CheckResult b) {
    List<CheckedPool> pools =
        Stream.concat(a.pools(), b.pools()).filter(pool -> pool.set().equals(set)).toList();
    if (pools.isEmpty()) {
      return;
    }
    // The race takes the shortest pool.
    int inputs = pools.stream().mapToInt(p -> p.placeOf(p.inputs() - 1) + 1).min().orElseThrow();
    InputSource source =
        lineup.outline().stateful()
            ? new InputSource.Operations(set, inputs)
            : set.file() == null ? new InputSource.Pool(set, inputs) : new InputSource.Records(set);
    Optional<String> strategy =
        runsReference(a, set) && runsReference(b, set)
            ? Optional.of(Side.REFERENCE)
            : pools.get(0).footprints().keySet().stream()
                .filter(name -> pools.stream().allMatch(p -> p.footprints().containsKey(name)))
                .filter(name -> strategies(a).contains(name) && strategies(b).contains(name))
                .min(Comparator.naturalOrder());
    strategy.ifPresentOrElse(
        name -> check.compare(name, source),
        () -> check.noteGap("no strategy runs on both sides on " + set));
  }

  private boolean runsReference(CheckResult side, InputSet set) {
    ProblemOutline outline = problemOf(side).outline();
    return side.limits().stream().noneMatch(limit -> limit.excludes(outline.reference(), set))
        && outline.strategies().stream()
            .noneMatch(s -> s.name().equals(outline.reference()) && !s.sizes().hold(set.size()));
  }

  private Side baselineJvm(CheckResult baseline, CheckResult candidate, boolean forEdges) {
    return baselineJvms.computeIfAbsent(
        List.of(baseline.subjects(), candidate.limits(), forEdges),
        key -> new RememberingSide(jvm(baseline, candidate, forEdges)));
  }

  /** What is too slow on one side is left out on both. */
  private SideJvm jvm(CheckResult side, CheckResult other, boolean forEdges) {
    LoadedProblem problem = problemOf(side);
    return new SideJvm(
        problem,
        strategies(side),
        plan.withLimits(Stream.concat(side.limits().stream(), other.limits().stream()).toList()),
        forEdges ? EdgeSearchRunner.flags(context, problem) : List.of());
  }

  private List<String> strategies(CheckResult side) {
    return Stream.concat(
            Stream.of(problemOf(side).outline().reference()),
            side.subjects().stream().filter(s -> lineup.errors(s) == null).map(Subject::strategy))
        .distinct()
        .toList();
  }

  private LoadedProblem problemOf(CheckResult side) {
    return lineup.problemOf(side.subjects().get(0));
  }

  private static @Nullable Build build(CheckResult side) {
    return side.subjects().get(0).variant().build();
  }
}
