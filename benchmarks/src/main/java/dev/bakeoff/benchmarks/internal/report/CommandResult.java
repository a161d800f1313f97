package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.Strictness;

/** A check or a race that has ended: what it saves, what it found, and whether it passes. */
public record CommandResult(Run run, Report report, Conclusion conclusion) {
  /**
   * Of a cross-check alone. One that tried no input, or could not settle a cost, has shown nothing.
   */
  public static CommandResult ofCheck(Run run) {
    Report report = Report.of(run);
    return new CommandResult(
        run,
        report,
        report.passed().stream().anyMatch(passed -> passed.inputs() == 0)
                || !report.unsettledCosts().isEmpty()
            ? new Conclusion(Conclusion.Kind.BAD_INPUT, null)
            : failingIfRejected(report));
  }

  /** Of a race that has just ended. */
  public static CommandResult ofRace(Run run) {
    Report report = Report.of(run);
    // The other shards may have plenty, and the job that merges them will tell.
    boolean emptyShard =
        !run.plan().shards().isEmpty() && report.question().isUnanswered(report.outcome());
    return new CommandResult(
        run,
        report,
        !emptyShard
            ? report.question().conclude(report.outcome())
            : report
                    .outcome()
                    .hasFailingFault(requireNonNullElse(run.plan().gate(), Strictness.NEVER))
                ? Conclusion.failingIf(true)
                : new Conclusion(Conclusion.Kind.FINE, "This shard had nothing to compare."));
  }

  /**
   * Of saved runs. The job that merges shards is the one that a pull request waits for, so it ends
   * as the whole race would have. Any other run has been judged already, and is only being read.
   */
  public static CommandResult ofSaved(Run run) {
    Report report = Report.ofAllShards(run);
    boolean sharded = !run.plan().shards().isEmpty();
    boolean incomplete = !report.notes(NoteKind.Place.BEFORE_VERDICT).isEmpty();
    if ((incomplete && (sharded || report.showsChanges()))
        || (sharded && report.question().isUnanswered(report.outcome()))) {
      return new CommandResult(run, report, new Conclusion(Conclusion.Kind.BAD_INPUT, null));
    }
    return new CommandResult(
        run,
        report,
        sharded ? report.question().conclude(report.outcome()) : failingIfRejected(report));
  }

  private static Conclusion failingIfRejected(Report report) {
    return Conclusion.failingIf(report.outcome().hasFailingFault(Strictness.NEVER));
  }
}
