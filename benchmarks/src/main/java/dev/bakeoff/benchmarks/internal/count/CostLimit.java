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
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Holds a strategy's counts, its worst case included, to {@code --max-cost}. */
final class CostLimit {
  private static final int SHOWN_SIZES = 5;

  private CostLimit() {}

  /** A rejection, or a note that nothing is shown, or no finding at all. */
  static Findings judge(Subject subject, StepCurve curve, Order limit) {
    Optional<Boolean> within = curve.fit().isWithin(limit);
    WorstCase.Find find = curve.find().orElse(null);
    if (within.isEmpty()) {
      return Findings.NONE.plusNote(
          NoteKind.COST_NOT_SETTLED.of(curve.id(), curve.workload(), curve.obstacle()));
    } else if (!within.get()) {
      return rejected(subject, curve, curve.counts(), limit, null);
    }
    return find == null || find.fit().isWithin(limit).orElse(true)
        ? Findings.NONE
        : rejected(subject, curve, find.counts(), limit, find);
  }

  private static Findings rejected(
      Subject subject,
      StepCurve curve,
      List<StepCount> counts,
      Order limit,
      WorstCase.@Nullable Find find) {
    var detail = new StringJoiner("\n");
    detail.add(
        "its steps grow as %s, which is faster than %s"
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
            find == null ? null : find.replay());
    return Findings.NONE.plus(Fault.everywhere(FaultKind.FAILED_CHECK, subject.id(), rejection));
  }
}
