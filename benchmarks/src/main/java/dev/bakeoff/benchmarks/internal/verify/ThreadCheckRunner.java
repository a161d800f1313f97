package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.CrossCheck;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.results.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Has child JVMs call strategies on several threads, and rejects those that cannot bear it. */
public final class ThreadCheckRunner {
  private ThreadCheckRunner() {}

  public static Verifier.Verified check(
      CheckContext context, Lineup lineup, Verifier.Verified verified) {
    int threads = context.calls().mostThreads();
    if (threads == 1) {
      return verified;
    }
    context.progress().step("Checking them on " + threads + " threads");
    List<Note> notes = new ArrayList<>();
    Findings findings = verified.findings();
    Map<SubjectId, Event.Checked> cleared = new HashMap<>(verified.cleared());
    // Each has a JVM of its own, since what one has corrupted or left spinning must not count
    // against the next.
    for (Subject subject : lineup.subjects()) {
      Event.Checked checked = cleared.get(subject.id());
      CheckFailure failure =
          checked == null
              ? null
              : check(
                  context,
                  lineup.problemOf(subject),
                  subject.strategy(),
                  checked.outcome(),
                  threads,
                  notes);
      if (failure != null) {
        context.progress().failed(failure);
        cleared.remove(subject.id());
        findings =
            findings.plus(
                Fault.everywhere(
                    FaultKind.FAILED_CHECK,
                    subject.id(),
                    Rejections.of(
                        lineup, subject, failure, context.replay().verify(lineup, subject, null))));
      }
    }
    return new Verifier.Verified(findings.plusNotes(notes), cleared);
  }

  private static @Nullable CheckFailure check(
      CheckContext context,
      LoadedProblem problem,
      String strategy,
      CrossCheck.Outcome checked,
      int threads,
      List<Note> notes) {
    var plan =
        new CheckPlan(
            context.calls().seed(), context.calls().timeout(), List.of(), null, false, List.of());
    var job =
        new Job.CheckThreads(
            new Job.Check(problem.code(), List.of(strategy), plan), checked, threads);
    List<CheckFailure> failures = new ArrayList<>();
    Event end =
        problem.check(
            job,
            List.of(strategy),
            List.of(),
            context.calls().timeout(),
            event -> {
              if (event instanceof Event.Failed failed) {
                failures.add(failed.failure());
              } else if (event instanceof Event.Noted noted) {
                notes.add(noted.note());
              }
            });
    if (end instanceof Event.Died died && failures.isEmpty()) {
      UserCodeMonitor.Activity during = died.during();
      if (died.cause() == Event.Cause.DID_NOT_START
          || (during != null && during.strategy() == null)) {
        throw ChildJvm.asSetupError(died);
      }
      return CheckFailure.of(
          strategy,
          Reason.NOT_THREAD_SAFE,
          during == null ? null : during.origin(),
          died.detail() + " when threads called it at once");
    }
    return failures.isEmpty() ? null : failures.get(0);
  }
}
