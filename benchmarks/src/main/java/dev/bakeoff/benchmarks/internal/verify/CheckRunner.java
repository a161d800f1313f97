package dev.bakeoff.benchmarks.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.system.Parallel;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Event.Cause;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ReachedLines;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.edges.EdgeFinding;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Has child JVMs check strategies against their own variant's reference. Strategies share a child,
 * so that the reference answers each input once; when one of them brings the child down, the rest
 * start again in another.
 */
final class CheckRunner {
  private static final int FEW_INPUTS = 50;

  private final CheckContext context;
  private final Lineup lineup;
  private final CheckPlan plan;
  private final Map<SubjectId, Event.Checked> cleared = new HashMap<>();
  private final List<CheckPlan.Limit> allLimits = new ArrayList<>();
  private final boolean facesOthers;
  private Findings findings = Findings.NONE;
  private EdgeSearch.Tried tried = EdgeSearch.Tried.NOTHING;

  /** By strategy, the loops that the edge search has found, while the check runs. */
  private final Map<String, CheckFailure> endless = new ConcurrentHashMap<>();

  private @Nullable ChildJvm checking;

  private CheckRunner(CheckContext context, Lineup lineup, CheckPlan plan, boolean facesOthers) {
    this.facesOthers = facesOthers;
    this.context = context;
    this.lineup = lineup;
    this.plan = plan;
  }

  /**
   * Checks one side.
   *
   * @param facesOthers whether its edge cases are to be put to another side too
   */
  static CheckResult check(
      CheckContext context,
      Lineup lineup,
      List<Subject> subjects,
      CheckPlan plan,
      boolean facesOthers) {
    var runner = new CheckRunner(context, lineup, plan, facesOthers);
    String reference = lineup.problemOf(subjects.get(0)).outline().reference();
    try {
      runner.checkAll(subjects);
      return new CheckResult(
          subjects, runner.findings, runner.cleared, runner.allLimits, null, runner.tried, null);
    } catch (BadInputException e) {
      return new CheckResult(
          subjects,
          Findings.NONE,
          Map.of(),
          runner.allLimits,
          e,
          runner.tried,
          runner.endless.get(reference));
    }
  }

  private void checkAll(List<Subject> subjects) {
    Map<LoadedProblem, List<Subject>> groups = new LinkedHashMap<>();
    for (Subject subject : subjects) {
      String errors = lineup.errors(subject);
      if (errors == null) {
        groups
            .computeIfAbsent(lineup.problemOf(subject), problem -> new ArrayList<>())
            .add(subject);
      } else {
        reject(subject, CheckFailure.of(subject.strategy(), Reason.DID_NOT_COMPILE, null, errors));
      }
    }
    groups.forEach(this::checkAndSearch);
    for (Subject subject : subjects) {
      Event.Checked checked = cleared.get(subject.id());
      if (checked != null) {
        int inputs = checked.outcome().passed().getOrDefault(subject.strategy(), 0);
        findings =
            findings.plus(
                new Passed(lineup.name(), subject.strategy(), subject.id().toString(), inputs));
        if (plan.triesSmallInputs() && inputs < FEW_INPUTS) {
          findings =
              findings.plusNote(
                  inputs == 0
                      ? NoteKind.CHECKED_ON_NO_INPUT.of(subject.id())
                      : NoteKind.CHECKED_ON_FEW_INPUTS.of(
                          subject.id(), Words.count(inputs, "input")));
        }
      }
    }
  }

  /**
   * The edge search needs nothing from the check, so it runs beside it. A reference without a rival
   * is searched only for the inputs on which to hold it against another side.
   */
  private void checkAndSearch(LoadedProblem problem, List<Subject> group) {
    String reference = problem.outline().reference();
    if (!context.calls().searchesEdges()
        || !plan.triesSmallInputs()
        || (!facesOthers && group.stream().allMatch(s -> s.strategy().equals(reference)))) {
      checkTogether(group, new ArrayList<>());
      return;
    }
    // Nothing that is found in the old build could still be mended.
    boolean old = problem.variant().build() == Variant.Build.OLD;
    List<String> strategies =
        old ? List.of(reference) : group.stream().map(Subject::strategy).toList();
    var edges = new EdgeSearchRunner(context, problem, plan, facesOthers, this::stopWaitingFor);
    Parallel.each(
        List.<Runnable>of(
            () -> edges.search(strategies), () -> checkTogether(group, new ArrayList<>())),
        Runnable::run);
    tried = tried.all().isEmpty() ? edges.tried : tried;
    if (endless.containsKey(reference)) {
      CheckFailure loop = endless.get(reference);
      throw StrategyExaminer.referenceFault(
          reference, requireNonNull(loop.origin()), loop.detail());
    }
    for (Subject subject : old ? List.<Subject>of() : group) {
      EdgeFinding found = edges.findings.get(subject.strategy());
      if (found != null && found.force() == EdgeFinding.Force.ENDLESS) {
        // Whether the check got to another fault first depends on the machine.
        findings = findings.without(subject.id());
        drop(subject, found.failure());
      } else if (found != null && cleared.containsKey(subject.id())) {
        if (problem.outline().accepts() && found.force() == EdgeFinding.Force.DISAGREEMENT) {
          drop(subject, found.failure());
        } else {
          findings = findings.plusDoubt(rejection(subject, found.failure()));
        }
      }
      ReachedLines lines = edges.reached.get(subject.strategy());
      if (lines != null && cleared.containsKey(subject.id())) {
        findings = findings.plus(LineCounter.count(lineup, subject, lines));
      }
    }
    findings = findings.plusNotes(old ? List.of() : edges.notes);
  }

  private void drop(Subject subject, CheckFailure failure) {
    cleared.remove(subject.id());
    context.progress().failed(failure);
    reject(subject, failure);
  }

  /** Ends the checking JVM, which then starts again without this strategy. */
  private synchronized void stopWaitingFor(CheckFailure loop) {
    endless.put(loop.strategy(), loop);
    if (checking != null) {
      checking.close();
      checking = null;
    }
  }

  private void checkTogether(List<Subject> given, List<CheckPlan.Limit> limits) {
    List<Subject> group = given.stream().filter(s -> !endless.containsKey(s.strategy())).toList();
    if (group.isEmpty()
        || endless.containsKey(lineup.problemOf(group.get(0)).outline().reference())) {
      return;
    }
    Map<String, CheckFailure> failures = new LinkedHashMap<>();
    Map<String, CheckFailure> unshrunk = new LinkedHashMap<>();
    List<Note> notes = new ArrayList<>();
    Event end =
        runChild(
            lineup.problemOf(group.get(0)),
            group.stream().map(Subject::strategy).toList(),
            limits,
            event -> {
              if (event instanceof Event.Failed failed) {
                failures.put(failed.failure().strategy(), failed.failure());
                unshrunk.putIfAbsent(failed.failure().strategy(), failed.failure());
                context.progress().failed(failed.failure());
              } else if (event instanceof Event.Noted noted) {
                notes.add(noted.note());
              }
            });

    failures.putAll(
        RetryRunner.dependOnEarlierCalls(lineup.problemOf(group.get(0)), unshrunk.values(), plan));
    List<Subject> left = new ArrayList<>();
    for (Subject subject : group) {
      CheckFailure failure = failures.get(subject.strategy());
      if (failure == null) {
        left.add(subject);
      } else {
        reject(subject, failure);
      }
    }
    if (end instanceof Event.Checked checked) {
      notes.forEach(note -> findings = findings.plusNote(note));
      left.forEach(subject -> cleared.put(subject.id(), checked));
    } else if (end instanceof Event.Died died && !isOneOf(died, failures.keySet())) {
      recover(died, left, left.size() < group.size(), limits);
    } else {
      checkTogether(left, limits);
    }
  }

  /** A strategy that has already failed may still hang while its counterexample is shrunk. */
  private static boolean isOneOf(Event.Died died, Set<String> failed) {
    return died.during() != null && failed.contains(died.during().strategy());
  }

  /** Finds out whom to blame for a JVM that died, and checks the others again. */
  private void recover(
      Event.Died died, List<Subject> left, boolean othersRan, List<CheckPlan.Limit> limits) {
    UserCodeMonitor.Activity during = died.during();
    String name = during == null ? null : during.strategy();
    String reference =
        left.stream().map(s -> lineup.problemOf(s).outline().reference()).findFirst().orElse("");
    List<Subject> suspects = left.stream().filter(s -> !s.strategy().equals(reference)).toList();
    List<Subject> rest = new ArrayList<>(left);
    Subject named = left.stream().filter(s -> s.strategy().equals(name)).findFirst().orElse(null);
    if (during != null && name != null && died.cause() == Cause.TIMED_OUT && during.mayBeSlow()) {
      InputSet set = requireNonNull(during.origin().set());
      int size = requireNonNull(set.size());
      var limit = new CheckPlan.Limit(name, set.workload(), size);
      limits.add(limit);
      allLimits.add(limit);
      if (named != null) {
        findings =
            findings.plus(Fault.tooSlow(lineup.name(), set.workload(), size, named, died.detail()));
      }
      checkTogether(left, limits);
    } else if (died.cause() == Cause.DID_NOT_START || (suspects.isEmpty() && !othersRan)) {
      throw ChildJvm.asSetupError(died);
    } else if (named != null && suspects.contains(named)) {
      // A full heap or an exit may be the doing of another's leak or thread, so it is tried alone.
      if (died.cause() == Cause.TIMED_OUT || (suspects.size() == 1 && !othersRan)) {
        reject(named, Rejections.failure(named.strategy(), died));
      } else {
        checkTogether(List.of(named), limits);
      }
      rest.remove(named);
      checkTogether(rest, limits);
    } else if (during != null && died.cause() == Cause.TIMED_OUT) {
      throw ChildJvm.asSetupError(died);
    } else if (othersRan) {
      checkTogether(left, limits);
    } else {
      // Nothing says who did it. The reference goes first: if it dies alone, all the rest would.
      LoadedProblem problem = lineup.problemOf(left.get(0));
      rest.removeAll(suspects);
      if (rest.isEmpty()
          && runChild(problem, List.of(problem.outline().reference()), limits, event -> {})
              instanceof Event.Died alone) {
        throw ChildJvm.asSetupError(alone);
      }
      checkTogether(rest, limits);
      if (suspects.size() == 1) {
        reject(suspects.get(0), Rejections.failure(suspects.get(0).strategy(), died));
      } else {
        suspects.forEach(suspect -> checkTogether(List.of(suspect), limits));
      }
    }
  }

  private Event runChild(
      LoadedProblem problem,
      List<String> strategies,
      List<CheckPlan.Limit> limits,
      Consumer<Event> onEvent) {
    var job =
        new Job.Check(
            problem.code(),
            strategies,
            plan.withLimits(limits),
            context.races() ? problem.userClasses() : List.of());
    ChildJvm child;
    synchronized (this) {
      if (endless.containsKey(problem.outline().reference())
          || strategies.stream().anyMatch(endless::containsKey)) {
        return new Event.RestartNeeded();
      }
      child = problem.startCheck(job, strategies, List.of());
      checking = child;
    }
    Event end = child.finish(plan.timeout().plusSeconds(60), onEvent);
    synchronized (this) {
      return checking == null ? new Event.RestartNeeded() : end;
    }
  }

  private void reject(Subject subject, CheckFailure failure) {
    FaultKind kind = failure.failedToLink() ? FaultKind.MISSING_CODE : FaultKind.FAILED_CHECK;
    findings = findings.plus(Fault.everywhere(kind, subject.id(), rejection(subject, failure)));
  }

  private Rejection rejection(Subject subject, CheckFailure failure) {
    InputSet set = failure.origin() == null ? null : failure.origin().set();
    return Rejections.of(
        lineup,
        subject,
        failure,
        failure.origin() != null && failure.origin().ofSearch()
            ? context.replay().search(lineup)
            : context.replay().verify(lineup, subject, set));
  }
}
