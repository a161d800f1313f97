package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.AnswerComparator;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds strategies whose call uses up what was prepared without changing its answer, as when it
 * empties a collection or sorts an array. A race would time the later calls.
 */
final class ConsumedStateDetector {
  /**
   * The cost ratio that shows consumed state. It is above 2, since growing a scratch buffer can
   * double the cost of a first call.
   */
  private static final double VERY_DIFFERENT = 3;

  private static final double DIFFERENT = 1.7;

  /** A difference this small may come from the clock or from a few cache misses. */
  private static final long NOISE_NANOS = 200;

  /** What is prepared this quickly is small enough to be in a cache afterwards. */
  private static final long SMALL_NANOS = 200_000;

  private static final int MIN_TRIALS = 3;
  private static final int MAX_TRIALS = 25;
  private static final long MAX_NANOS = 60_000_000;

  private ConsumedStateDetector() {}

  static void detect(
      StrategyPanel panel, InputSet set, Object input, InputOrigin origin, Consumer<Note> notes) {
    List<String> doubtful = new ArrayList<>();
    for (CheckedStrategy check : panel.runnersOf(set)) {
      if (check.code.info().prepared() && !panel.consumingState().contains(check.name())) {
        double factor = costRatio(check, input, origin, panel.examiner.comparator);
        if (factor > VERY_DIFFERENT && check.reuseSymptom == null) {
          check.reuseSymptom = "has a very different cost";
        } else if (factor > DIFFERENT) {
          doubtful.add(check.name());
        }
      }
    }
    if (panel.consumingState().isEmpty()) {
      doubtful.forEach(name -> notes.accept(NoteKind.FIRST_CALL_DIFFERS.of(name)));
    }
  }

  /**
   * The ratio between the costs of a call on fresh state and one on used state, whichever is
   * larger. Both get the same input, so that branch prediction favours neither.
   */
  private static double costRatio(
      CheckedStrategy check, Object input, InputOrigin origin, AnswerComparator comparator) {
    Reply used = check.prepare(input, origin);
    Reply unusedFirst = check.solve(used, input, origin);
    long deadline = check.monitor.now() + MAX_NANOS;
    List<Double> cheaper = new ArrayList<>();
    List<Double> dearer = new ArrayList<>();
    double factor = Double.POSITIVE_INFINITY;
    while (cheaper.isEmpty()
        || (cheaper.size() < MIN_TRIALS && factor > DIFFERENT)
        || (cheaper.size() < MAX_TRIALS && check.monitor.now() < deadline)) {
      long start = check.monitor.now();
      Reply fresh = check.prepare(input, origin);
      boolean small = check.monitor.now() - start < SMALL_NANOS;
      // Large state is as far from the cache here as the fresh is.
      Reply again = check.solve(used, input, origin);
      long cold = check.lastNanos;
      Reply right = check.solve(fresh, input, origin);
      long first = check.lastNanos;
      if (right.thrown() == null && !comparator.agrees(right.answer(), again)) {
        check.reuseSymptom = CheckedStrategy.OTHER_ANSWER;
        break;
      }
      Reply unused = check.solve(fresh, input, origin);
      long second = check.lastNanos;
      cheaper.add((double) (first - NOISE_NANOS) / (double) Math.max(1, small ? second : cold));
      dearer.add((double) (second - NOISE_NANOS) / (double) Math.max(1, first));
      factor = Math.max(lowerMedian(cheaper), lowerMedian(dearer));
      used = fresh;
    }
    return factor;
  }

  private static double lowerMedian(List<Double> values) {
    return values.stream().sorted().toList().get((values.size() - 1) / 2);
  }
}
