package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Strictness;

/** How each command ends, where that takes more than the answer to its {@link Question}. */
public final class Conclusions {
  private Conclusions() {}

  /** Of a cross-check alone. One that tried no input has shown nothing. */
  public static Conclusion ofCheck(Report report) {
    return report.passed().stream().anyMatch(passed -> passed.inputs() == 0)
        ? new Conclusion(Conclusion.Kind.BAD_INPUT, null)
        : Conclusion.failingIf(report.outcome().hasFailingFault(Strictness.NEVER));
  }

  /** Of a race that has just ended. */
  public static Conclusion ofRace(Run run, Report report) {
    // The other shards may have plenty, and the job that merges them will tell.
    return !run.plan().shards().isEmpty() && report.question().isUnanswered(report.outcome())
        ? new Conclusion(Conclusion.Kind.FINE, "This shard had nothing to compare.")
        : report.question().conclude(report.outcome());
  }

  /**
   * Of saved runs. The job that merges shards is the one that a pull request waits for, so it ends
   * as the whole race would have. Any other has been judged already, and is only being read.
   */
  public static Conclusion ofSaved(Run run, Report report) {
    boolean sharded = !run.plan().shards().isEmpty();
    boolean incomplete = !report.notes(NoteKind.Place.BEFORE_VERDICT).isEmpty();
    if ((incomplete && (sharded || report.showsChanges()))
        || (sharded && report.question().isUnanswered(report.outcome()))) {
      return new Conclusion(Conclusion.Kind.BAD_INPUT, null);
    }
    return sharded
        ? report.question().conclude(report.outcome())
        : Conclusion.failingIf(report.outcome().hasFailingFault(Strictness.NEVER));
  }
}
