package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.run.UntimedWork;
import dev.bakeoff.core.internal.values.ContentHash;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds strategies that keep answers from one call to another, which the repeated inputs of a race
 * would reward.
 */
final class MemoizationDetector {
  private static final int INPUTS = 12;
  private static final int MIN_INPUTS = 4;
  private static final double QUICKER = 3;

  /**
   * Looking up an old input misses the processor's caches, which can take half as long as a short
   * call.
   */
  private static final double QUICKER_ON_OLD = 1.7;

  private static final long MAX_NANOS = 200_000_000;

  private final UserCodeMonitor monitor;
  private final List<Object> met = new ArrayList<>();

  MemoizationDetector(UserCodeMonitor monitor) {
    this.monitor = monitor;
  }

  /** Keeps one of the first inputs of the pool, which all strategies are about to meet. */
  void keep(Object input) {
    if (met.size() < INPUTS) {
      met.add(input);
    }
  }

  /**
   * Times calls on those by turns with two calls on each of some new ones. The first call on an
   * input must be far slower than both: the second shows that it is not the input's own cost, and
   * the old that it is not the processor's caches.
   *
   * @param fresh makes inputs like those of the pool that are not in it
   */
  void run(List<CheckedStrategy> checks, IntFunction<Object> fresh, InputOrigin origin) {
    long slowest =
        checks.stream()
            .mapToLong(check -> check.tally.nanos / Math.max(1, check.tally.calls))
            .max()
            .orElse(0);
    List<Object> others = new ArrayList<>();
    long deadline = monitor.now() + MAX_NANOS;
    while (others.size() < INPUTS
        && (others.size() < MIN_INPUTS
            || (monitor.now() < deadline && slowest * others.size() < MAX_NANOS))) {
      others.add(fresh.apply(others.size()));
    }
    for (CheckedStrategy check : checks) {
      if (check.untimed == null
          && !check.code.info().prepared()
          && check.tally.nanos < MAX_NANOS * check.tally.calls / 2) {
        int slower = 0;
        for (int i = 0; i < others.size(); i++) {
          long old = time(check, met.get(i % met.size()), origin);
          long first = time(check, others.get(i), origin);
          long second = time(check, others.get(i), origin);
          slower +=
              (double) first > Math.max(QUICKER * (double) second, QUICKER_ON_OLD * (double) old)
                  ? 1
                  : 0;
        }
        if (3 * slower >= 2 * others.size()) {
          check.untimed = UntimedWork.REMEMBERS_INPUTS;
        }
      }
    }
  }

  private static long time(CheckedStrategy check, Object input, InputOrigin origin) {
    long unused = ContentHash.of(input); // Brings it into the processor's caches.
    var unusedReply = check.answer(input, origin);
    return check.lastNanos;
  }
}
