package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How some subjects fared against their own reference.
 *
 * @param cleared those that may race, with what their JVM saw
 * @param limits the sizes from which a strategy is too slow
 * @param problemFault why the check could not go on. It ends the command, unless it turns out that
 *     another build's reference does not have the fault.
 * @param tried by the edge search, if another side is to be held against this
 * @param endlessReference the fault, if it is an endless loop
 */
record CheckResult(
    List<Subject> subjects,
    Findings findings,
    Map<SubjectId, Event.Checked> cleared,
    List<CheckPlan.Limit> limits,
    @Nullable BadInputException problemFault,
    EdgeSearch.Tried tried,
    @Nullable CheckFailure endlessReference) {

  CheckResult plus(Findings more) {
    return new CheckResult(
        subjects, findings.plus(more), cleared, limits, problemFault, tried, endlessReference);
  }

  /** With these findings in place of its own, and nobody to race. */
  CheckResult withdrawn(Findings instead) {
    return new CheckResult(subjects, instead, Map.of(), limits, null, tried, null);
  }

  Stream<CheckedPool> pools() {
    return cleared.values().stream().flatMap(checked -> checked.outcome().pools().stream());
  }
}
