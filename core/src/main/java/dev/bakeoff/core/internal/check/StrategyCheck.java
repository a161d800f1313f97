package dev.bakeoff.core.internal.check;

import com.sun.management.ThreadMXBean;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.StrategyInfo;
import dev.bakeoff.core.internal.samples.Untimed;
import dev.bakeoff.core.internal.structure.Fingerprint;
import dev.bakeoff.core.internal.structure.Laziness;
import dev.bakeoff.core.internal.structure.Printer;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A strategy under check, with what has been seen of it so far. */
final class StrategyCheck {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static final List<BufferPoolMXBean> DIRECT =
      ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
          .filter(pool -> pool.getName().equals("direct"))
          .toList();

  /** What one call gave: an answer, or an exception. */
  record Reply(@Nullable Object answer, @Nullable Throwable thrown) {
    String show() {
      return thrown == null ? Printer.show(answer) : Failure.describe(thrown);
    }
  }

  /** What was spent since the last {@link #restart}. */
  static final class Tally {
    long nanos;
    long calls;
    long prepareNanos;
    long peakNanos;
    long peakAllocated;
    private long solved;
    private long direct;
    private long peakDirect;

    /**
     * For each call, without the one that took most: that may have made a buffer for all the rest.
     */
    long directBytes() {
      return solved < 2 ? 0 : (direct - peakDirect) / (solved - 1);
    }

    private void noteDirect(long bytes) {
      // A collection frees those of earlier calls.
      if (bytes >= 0) {
        solved++;
        direct += bytes;
        peakDirect = Math.max(peakDirect, bytes);
      }
    }
  }

  static final String OTHER_ANSWER = "has another answer";

  final StrategyCode code;
  private final Definition problem;
  private final Watch watch;
  private final long quickNanos;
  private final Map<String, Integer> quickUpTo = new HashMap<>();

  int passed;
  Tally tally = new Tally();

  /**
   * How a second call on what it has prepared differs from the first; null if it is not seen to.
   */
  @Nullable String wear;

  /** How long its latest call took. */
  long lastNanos;

  /**
   * Set if, on the inputs that are being checked, it is seen to do work that a race would not time.
   */
  @Nullable Untimed untimed;

  StrategyCheck(StrategyCode code, Definition problem, Watch watch, Duration timeout) {
    this.code = code;
    this.problem = problem;
    this.watch = watch;
    this.quickNanos = timeout.toNanos() / 10;
  }

  String name() {
    return code.name();
  }

  void noteLaziness(@Nullable Object answer, Object input) {
    if (tally.calls <= 8 && Laziness.isView(answer, input)) {
      untimed = Untimed.LAZY_VIEW;
    }
  }

  void restart() {
    tally = new Tally();
    untimed = null;
  }

  /** Prepares afresh, and solves. */
  Reply answer(Object input, Origin origin) {
    return solve(prepare(input, origin), input, origin);
  }

  /** Nobody knows the size of an example, of what jqwik draws, or of some mutated inputs. */
  boolean takesAnySize() {
    return code.info().sizes().equals(StrategyInfo.Sizes.ALL);
  }

  Reply prepare(Object input, Origin origin) {
    if (!code.info().prepared()) {
      return new Reply(name(), null);
    }
    Object own = handOut(input);
    long start = System.nanoTime();
    Reply reply = call(origin, () -> code.prepare().solve(own));
    tally.prepareNanos += System.nanoTime() - start;
    return reply;
  }

  Reply solve(Reply prepared, Object input, Origin origin) {
    if (prepared.thrown() != null) {
      return prepared;
    }
    Object own = handOut(input);
    long direct = directBytes();
    long start = System.nanoTime();
    Reply reply = call(origin, () -> timed(prepared.answer(), own));
    tally.noteDirect(directBytes() - direct);
    InputSet set = origin.set();
    if (set != null && set.size() != null && System.nanoTime() - start < quickNanos) {
      quickUpTo.merge(set.workload(), set.size(), Math::max);
    }
    return reply;
  }

  @SuppressWarnings("NullAway") // What was prepared may be null, if the strategy says so.
  private Object timed(@Nullable Object prepared, Object input) throws Exception {
    long start = System.nanoTime();
    Object answer = code.solver().solve(prepared, input);
    lastNanos = System.nanoTime() - start;
    if (answer != null && Laziness.mayWork(answer)) {
      // What a view throws when it is read, or how long it takes, is this strategy's doing.
      long unused = Fingerprint.of(answer);
    }
    return answer;
  }

  private static long directBytes() {
    return DIRECT.isEmpty() ? 0 : DIRECT.get(0).getTotalCapacity();
  }

  private Object handOut(Object input) {
    return problem.copy() == null ? input : watch.problem(".copy", () -> problem.handOut(input));
  }

  private Reply call(Origin origin, Callable<Object> code) {
    return call(origin, mayBeSlow(origin.set()), code);
  }

  /** Runs a piece of this strategy's code under the watch. */
  Reply call(Origin origin, boolean mayBeSlow, Callable<Object> code) {
    long allocated = THREADS.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    try {
      return new Reply(watch.strategy(name(), origin, mayBeSlow, code), null);
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      return new Reply(null, e);
    } finally {
      long nanos = System.nanoTime() - start;
      tally.calls++;
      tally.nanos += nanos;
      tally.peakNanos = Math.max(tally.peakNanos, nanos);
      tally.peakAllocated =
          Math.max(tally.peakAllocated, THREADS.getCurrentThreadAllocatedBytes() - allocated);
    }
  }

  /** Slowness grows with size; a hang comes out of nowhere, one step past a quick answer. */
  private boolean mayBeSlow(@Nullable InputSet set) {
    if (set == null || set.size() == null || !quickUpTo.containsKey(set.workload())) {
      return false;
    }
    int quick = quickUpTo.getOrDefault(set.workload(), 0);
    boolean alreadySlow = tally.nanos > quickNanos;
    return set.size() > quick && (alreadySlow || set.size() > SmallSizes.after(quick));
  }
}
