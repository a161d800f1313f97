package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.options.Request;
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
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.SubjectId;
import dev.bakeoff.core.results.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Has child JVMs call strategies on several threads, and rejects those that cannot bear it. */
public final class ThreadCheckRunner {
  private ThreadCheckRunner() {}

  public static Verifier.Verified check(
      Request request, Lineup lineup, Verifier.Verified verified, Progress progress) {
    int threads = Collections.max(request.threadCounts());
    if (threads == 1) {
      return verified;
    }
    progress.step("Checking them on " + threads + " threads");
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
                  request,
                  lineup.home(subject),
                  subject.strategy(),
                  checked.outcome(),
                  threads,
                  notes);
      if (failure != null) {
        progress.failed(failure);
        cleared.remove(subject.id());
        findings =
            findings.plus(
                Fault.everywhere(
                    FaultKind.FAILED_CHECK,
                    subject.id(),
                    Rejections.of(
                        lineup,
                        subject,
                        failure,
                        ReplayCommands.verify(request, lineup, subject, null))));
      }
    }
    return new Verifier.Verified(findings.plusNotes(notes), cleared);
  }

  private static @Nullable CheckFailure check(
      Request request,
      LoadedProblem home,
      String strategy,
      CrossCheck.Outcome checked,
      int threads,
      List<Note> notes) {
    var plan = new CheckPlan(request.seed, request.timeout, List.of(), null, false, List.of());
    var job =
        new Job.CheckThreads(new Job.Check(home.code(), List.of(strategy), plan), checked, threads);
    List<CheckFailure> failures = new ArrayList<>();
    Event end =
        home.check(
            job,
            List.of(strategy),
            List.of(),
            request.timeout,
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
