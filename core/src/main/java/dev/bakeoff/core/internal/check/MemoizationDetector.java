package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import dev.bakeoff.core.internal.values.ContentHash;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds strategies that memoize answers between calls. A race repeats its inputs, so they would
 * look faster than they are.
 */
final class MemoizationDetector {
  private static final int INPUTS = 12;
  private static final int MIN_INPUTS = 4;
  private static final double SPEEDUP_ON_REPEAT = 3;

  /**
   * Looking up an old input misses the processor's caches, which can take half as long as a short
   * call.
   */
  private static final double SPEEDUP_ON_SEEN = 1.7;

  private static final long MAX_NANOS = 200_000_000;

  private final UserCodeMonitor monitor;
  private final List<Object> seenInputs = new ArrayList<>();

  MemoizationDetector(UserCodeMonitor monitor) {
    this.monitor = monitor;
  }

  /** Keeps one of the first inputs of the pool, which all strategies are about to meet. */
  void keep(Object input) {
    if (seenInputs.size() < INPUTS) {
      seenInputs.add(input);
    }
  }

  /**
   * For each of some new inputs, times a call on an input seen before, and two calls on the new
   * one. A strategy memoizes if the first of those two is mostly far slower than both other calls.
   * The second call rules out a costly input, and the old input rules out cache misses.
   *
   * @param fresh makes inputs like those of the pool that are not in it
   */
  void run(List<CheckedStrategy> checks, IntFunction<Object> fresh, InputOrigin origin) {
    long slowest =
        checks.stream()
            .mapToLong(check -> check.stats.nanos / Math.max(1, check.stats.calls))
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
          && check.stats.nanos < MAX_NANOS * check.stats.calls / 2) {
        int slower = 0;
        for (int i = 0; i < others.size(); i++) {
          long old = time(check, seenInputs.get(i % seenInputs.size()), origin);
          long first = time(check, others.get(i), origin);
          long second = time(check, others.get(i), origin);
          slower +=
              (double) first
                      > Math.max(
                          SPEEDUP_ON_REPEAT * (double) second, SPEEDUP_ON_SEEN * (double) old)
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
    return check.time(input, origin);
  }
}
