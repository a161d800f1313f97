package dev.bakeoff.benchmarks.internal.count;

import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.cost.OrderFit;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Holds a strategy's counts, its worst case included, to {@code --max-cost}. */
final class CostLimit {
  private static final int SHOWN_SIZES = 5;

  private CostLimit() {}

  /**
   * A rejection, or a note that nothing is shown, or no finding at all.
   *
   * @param replay gives the command that counts it again on a workload
   */
  static Findings judge(
      Subject subject, StepCurve curve, Order limit, UnaryOperator<String> replay) {
    WorstCase.Find find = curve.find().orElse(null);
    if (!curve.fit().isWithin(limit).orElse(true)) {
      return rejected(subject, curve, limit, null, replay.apply(curve.workload()));
    } else if (find != null && !find.fit().isWithin(limit).orElse(true)) {
      return rejected(subject, curve, limit, find, replay.apply(find.workload()));
    }
    return curve
        .whyUnsettled()
        .map(
            reason ->
                Findings.NONE.plusNote(
                    NoteKind.COST_NOT_SETTLED.of(curve.id(), curve.workload(), reason)))
        .orElse(Findings.NONE);
  }

  private static Findings rejected(
      Subject subject, StepCurve curve, Order limit, WorstCase.@Nullable Find find, String replay) {
    List<StepCount> counts = find == null ? curve.counts() : find.counts();
    var detail = new StringJoiner("\n");
    detail.add(
        "its steps grow as %s, which is above the limit of %s"
            .formatted(new OrderFit(counts).name(), limit));
    detail.add(
        "  %9s %14s %8s"
            .formatted("size", curve.isPerOperation() ? "mean steps" : "steps", "ratio"));
    for (int i = Math.max(0, counts.size() - SHOWN_SIZES); i < counts.size(); i++) {
      StepCount count = counts.get(i);
      detail.add(
          "  %9s %14s %8s"
              .formatted(
                  Words.count(count.size()),
                  Words.count(Math.round(count.steps())),
                  i == 0 ? "" : Words.number(count.steps() / counts.get(i - 1).steps())));
    }
    var rejection =
        new Rejection(
            curve.problem(),
            subject.strategy(),
            curve.id(),
            Reason.TOO_COSTLY,
            find == null ? null : find.input(),
            null,
            null,
            detail.toString(),
            "workload " + curve.workload() + (find == null ? "" : ", with " + find.pattern()),
            null,
            replay);
    return Findings.NONE.plus(Fault.everywhere(FaultKind.FAILED_CHECK, subject.id(), rejection));
  }
}
