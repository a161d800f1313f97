package dev.bakeoff.benchmarks.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.builds.AnswerSheet;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.SubjectId;
import dev.bakeoff.core.internal.run.Variant.Build;
import dev.bakeoff.core.internal.text.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that a new build answers as the old one did, and one version of a library as another. */
public final class BuildComparison {
  /** The subjects that passed in one variant, and what it is called in a sentence. */
  private record Side(LoadedProblem home, List<Subject> subjects) {
    String name() {
      Build build = home.variant().build();
      return build == null ? "the variant " + home.jvm().label() : "the " + build + " build";
    }
  }

  private final CheckContext context;
  private final Lineup lineup;
  private final Map<SubjectId, Event.Checked> cleared;
  private Findings findings;

  private BuildComparison(CheckContext context, Lineup lineup, Verifier.Verified verified) {
    this.context = context;
    this.lineup = lineup;
    this.cleared = new HashMap<>(verified.cleared());
    this.findings = verified.findings();
  }

  /** Where it does not, all of its strategies are rejected, since they agree with each other. */
  public static Verifier.Verified check(
      CheckContext context, Lineup lineup, Verifier.Verified verified) {
    var check = new BuildComparison(context, lineup, verified);
    List<Side> sides = check.sides();
    if (!sides.isEmpty()) {
      Side first =
          sides.stream()
              .filter(side -> side.home.variant().build() == Build.OLD)
              .findFirst()
              .orElse(sides.get(0));
      check.compare(first, sides.stream().filter(side -> differs(side, first)).toList());
    }
    return new Verifier.Verified(check.findings, check.cleared);
  }

  private static boolean differs(Side side, Side first) {
    Build build = side.home.variant().build();
    return build != first.home.variant().build()
        || (build == null && !code(side.home).equals(code(first.home)));
  }

  /** What decides which code runs. A system property may choose between two implementations. */
  private static List<?> code(LoadedProblem home) {
    VariantOptions options = home.jvm().options();
    return Arrays.asList(
        home.variant().build(),
        options.classPath(),
        options.deps(),
        options.jvmArgs().stream().filter(arg -> arg.startsWith("-D")).toList());
  }

  private List<Side> sides() {
    return lineup.subjects().stream()
        .filter(subject -> cleared.containsKey(subject.id()))
        .collect(
            Collectors.groupingBy(
                subject -> code(lineup.home(subject)), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(subjects -> new Side(lineup.home(subjects.get(0)), subjects))
        .toList();
  }

  private void compare(Side first, List<Side> others) {
    if (others.isEmpty()) {
      return;
    }
    List<CheckedPool> pools =
        requireNonNull(cleared.get(first.subjects.get(0).id())).outcome().pools();
    Event sheet =
        ask(first.home, pools.stream().filter(pool -> !isTooSlow(pool.set())).toList(), null);
    for (Side other : others) {
      Event judged =
          sheet instanceof Event.Answered answered
              ? ask(other.home, List.of(), answered.sheet())
              : sheet;
      String both =
          first.home.variant().build() == null
              ? first.home.jvm().label() + " and " + other.home.jvm().label()
              : "old and new";
      if (judged instanceof Event.Compared compared) {
        warn(compared.verdict(), both);
        Optional.ofNullable(compared.verdict().failure())
            .ifPresent(failure -> reject(other, failure, first));
      } else {
        findings =
            findings.plusNote(NoteKind.SIDES_NOT_CHECKED.of(both, ((Event.Died) judged).detail()));
      }
    }
  }

  private void warn(AnswerSheet.Verdict verdict, String both) {
    if (verdict.unjudged() > 0) {
      findings =
          findings.plusNote(
              NoteKind.ANSWERS_NOT_COMPARABLE.of(Words.count(verdict.unjudged(), "input"), both));
    }
    if (!verdict.uncompared().isEmpty()) {
      findings =
          findings.plusNote(
              NoteKind.FIELDS_IN_ONE_BUILD.of(both, Words.some(verdict.uncompared(), 20)));
    }
  }

  private void reject(Side side, CheckFailure f, Side first) {
    var failure =
        new CheckFailure(
            f.strategy(),
            f.reason(),
            f.origin(),
            f.expected(),
            f.actual(),
            f.detail() + " from " + first.name());
    for (Subject subject : side.subjects) {
      findings =
          findings.plus(
              Fault.everywhere(
                  FaultKind.FAILED_CHECK,
                  subject.id(),
                  Rejections.of(lineup, subject, failure, null)));
      cleared.remove(subject.id());
    }
    if (side.home.variant().build() != null) {
      // The old build has nothing left to race against.
      cleared.clear();
    }
  }

  /** Where a reference is too slow, it cannot be asked. */
  private boolean isTooSlow(InputSet set) {
    Set<SubjectId> references =
        lineup.subjects().stream()
            .filter(s -> s.strategy().equals(lineup.outline().reference()))
            .map(Subject::id)
            .collect(Collectors.toSet());
    return findings.faults().stream()
        .anyMatch(
            s ->
                s.kind() == FaultKind.TOO_SLOW
                    && references.contains(s.subject())
                    && set.workload().equals(s.workload())
                    && set.size() != null
                    && set.size() >= requireNonNull(s.size()));
  }

  private Event ask(LoadedProblem home, List<CheckedPool> pools, @Nullable AnswerSheet old) {
    var job =
        new Job.Answer(
            home.outline().provider(),
            pools,
            old,
            context.calls().seed(),
            context.calls().timeout());
    return home.start(job, List.of(home.outline().reference()), List.of())
        .finish(context.calls().timeout().plusSeconds(60), event -> {});
  }
}
