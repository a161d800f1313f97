package dev.bakeoff.core.internal.check.answers;

import com.sun.management.ThreadMXBean;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.SmallSizes;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.problem.StrategyInfo;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import dev.bakeoff.core.internal.values.ContentHash;
import dev.bakeoff.core.internal.values.LazyAnswerDetector;
import dev.bakeoff.core.internal.values.ValueChangeDetector;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls one strategy during a cross-check, and keeps count of its time, memory and passed inputs.
 */
public final class CheckedStrategy {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static final List<BufferPoolMXBean> DIRECT =
      ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
          .filter(pool -> pool.getName().equals("direct"))
          .toList();

  /**
   * What one call gave: an answer, or an exception.
   *
   * @param changedInput whether the answer's {@link Effects} are worth showing
   */
  public record Reply(@Nullable Object answer, @Nullable Throwable thrown, boolean changedInput) {
    public Reply(@Nullable Object answer, @Nullable Throwable thrown) {
      this(answer, thrown, false);
    }

    /** What it threw, whether that is a failure or its answer. */
    public @Nullable Throwable anyThrown() {
      return answer instanceof Thrown asAnswer ? asAnswer.exception() : thrown;
    }

    public String show() {
      Throwable exception = anyThrown();
      if (exception != null) {
        return ValuePrinter.showThrown(exception);
      }
      Object returned = Effects.returnedIn(answer);
      return changedInput && answer instanceof Effects effects && effects.left() != null
          ? ValuePrinter.show(returned) + ", leaving " + ValuePrinter.show(effects.left())
          : ValuePrinter.show(returned);
    }
  }

  /** The time and memory that calls took since the last {@link #resetStats}. */
  public static final class CallStats {
    public long nanos;
    public long calls;
    public long prepareNanos;
    public long peakNanos;
    public long peakAllocated;
    private long solved;
    private long direct;
    private long peakDirect;

    /**
     * The direct buffer bytes that a call allocates on average. The largest call is left out, since
     * it may have made a buffer that the others reuse.
     */
    public long directBytes() {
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

  public static final String OTHER_ANSWER = "has another answer";

  public final StrategyCode code;
  private final ProblemDefinition problem;
  public final UserCodeMonitor monitor;
  private final long quickNanos;
  private final Map<String, Integer> quickUpTo = new HashMap<>();

  /** Where its result is when it answers null; found out when it first does. */
  private InPlaceDetector.@Nullable Place nullResult;

  @SuppressWarnings("UnusedVariable") // It keeps a repeated call from being optimised away.
  private volatile @Nullable Object lastAnswer;

  public int passed;
  public CallStats stats = new CallStats();

  /**
   * How a second call on what it has prepared differs from the first; null if it is not seen to.
   */
  public @Nullable String reuseSymptom;

  /** Whether a call has changed its input, in a problem with {@code .sideEffects}. */
  public boolean changesInput;

  /** Whether a call has returned anything but null, or has changed what counts of its input. */
  public boolean didAnything;

  /** How long its latest call took. */
  public long lastNanos;

  /**
   * Set if, on the inputs that are being checked, it is seen to do work that a race would not time.
   */
  public @Nullable UntimedWork untimed;

  public CheckedStrategy(
      StrategyCode code, ProblemDefinition problem, UserCodeMonitor monitor, Duration timeout) {
    this.code = code;
    this.problem = problem;
    this.monitor = monitor;
    this.quickNanos = timeout.toNanos() / 10;
  }

  public String name() {
    return code.name();
  }

  public void resetStats() {
    stats = new CallStats();
    untimed = null;
  }

  /** Prepares afresh, and solves. */
  public Reply answer(Object input, InputOrigin origin) {
    return solve(prepare(input, origin), input, origin);
  }

  /**
   * Whether it has no limits on size, and so may be given inputs of unknown size, such as examples.
   */
  public boolean takesAnySize() {
    return code.info().sizes().equals(StrategyInfo.Sizes.ALL);
  }

  public Reply prepare(Object input, InputOrigin origin) {
    if (!code.info().prepared()) {
      return new Reply(name(), null);
    }
    Object own = copyOf(input);
    long start = monitor.now();
    Reply reply = call(origin, () -> code.prepare().solve(own));
    stats.prepareNanos += monitor.now() - start;
    return reply;
  }

  public Reply solve(Reply prepared, Object input, InputOrigin origin) {
    if (prepared.thrown() != null) {
      return prepared;
    }
    Object own = copyOf(input);
    ValueChangeDetector ownBefore = ValueChangeDetector.of(problem.effects() == null ? null : own);
    long direct = directBytes();
    long start = monitor.now();
    Reply reply = call(origin, () -> solveAndTime(prepared.answer(), own));
    stats.noteDirect(directBytes() - direct);
    InputSet set = origin.set();
    if (set != null && set.size() != null && monitor.now() - start < quickNanos) {
      quickUpTo.merge(set.workload(), set.size(), Math::max);
    }
    boolean changed = ownBefore.change() != null || ownBefore.cachesFilled() > 0;
    changesInput |= changed;
    didAnything |= reply.answer() != null;
    if (reply.thrown() != null) {
      return problem.sameExceptions() && Thrown.isAnswer(reply.thrown())
          ? new Reply(new Thrown(reply.thrown()), null)
          : reply;
    }
    if (stats.calls <= 8 && LazyAnswerDetector.isView(reply.answer(), own)) {
      untimed = UntimedWork.LAZY_VIEW;
    }
    Function<Object, @Nullable Object> counts = problem.effects();
    if (counts != null) {
      // Two strategies that leave the input alone then agree by identity, with no walk through it.
      Object after = changed ? own : input;
      Effects effects =
          monitor.runProblemCode(
              ".sideEffects",
              () ->
                  new Effects(
                      reply.answer(),
                      counts.apply(after),
                      Effects.isPieceOf(reply.answer(), counts.apply(own))));
      didAnything |= changed && effects.left() != null;
      return new Reply(effects, null, changed);
    } else if (reply.answer() != null) {
      return reply;
    } else if (nullResult == null) {
      nullResult = new InPlaceDetector(problem, monitor).resultOf(code, set);
    }
    return new Reply(nullResult.result(prepared.answer(), own), null);
  }

  /**
   * Solves these inputs so many times over, with nothing between the calls and no answer checked.
   * Returns false if it threw.
   */
  @SuppressWarnings("NullAway") // What was prepared may be null, if the strategy says so.
  public boolean repeat(List<Reply> prepared, List<Object> inputs, int passes, InputOrigin origin) {
    Callable<Object> calls =
        () -> {
          for (int pass = 0; pass < passes; pass++) {
            for (int i = 0; i < inputs.size(); i++) {
              lastAnswer = code.solver().solve(prepared.get(i).answer(), asInRace(inputs.get(i)));
            }
          }
          return passes;
        };
    return call(origin, false, calls).thrown() == null;
  }

  /** The time of one call, on the very object that a race would pass. */
  public long time(Object input, InputOrigin origin) {
    Reply prepared = prepare(input, origin);
    Reply unused = call(origin, () -> solveAndTime(prepared.answer(), asInRace(input)));
    return lastNanos;
  }

  private Object asInRace(Object input) {
    return problem.effects() == null || changesInput ? problem.copyIfNeeded(input) : input;
  }

  @SuppressWarnings("NullAway") // What was prepared may be null, if the strategy says so.
  private Object solveAndTime(@Nullable Object prepared, Object input) throws Exception {
    long start = monitor.now();
    Object answer = code.solver().solve(prepared, input);
    lastNanos = monitor.now() - start;
    if (answer != null && LazyAnswerDetector.isCustomContainer(answer)) {
      // What a view throws when it is read, or how long it takes, is this strategy's doing.
      long unused = ContentHash.of(answer);
    }
    return answer;
  }

  private static long directBytes() {
    return DIRECT.isEmpty() ? 0 : DIRECT.get(0).getTotalCapacity();
  }

  private Object copyOf(Object input) {
    return problem.copy() == null
        ? input
        : monitor.runProblemCode(".copy", () -> problem.copyIfNeeded(input));
  }

  private Reply call(InputOrigin origin, Callable<Object> code) {
    return call(origin, mayBeSlow(origin.set()), code);
  }

  /** Runs a piece of this strategy's code under the monitor, and catches what it throws. */
  public Reply call(InputOrigin origin, boolean mayBeSlow, Callable<Object> code) {
    long allocated = THREADS.getCurrentThreadAllocatedBytes();
    long start = monitor.now();
    try {
      return new Reply(monitor.runStrategy(name(), origin, mayBeSlow, code), null);
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      return new Reply(null, e);
    } finally {
      long nanos = monitor.now() - start;
      stats.calls++;
      stats.nanos += nanos;
      stats.peakNanos = Math.max(stats.peakNanos, nanos);
      stats.peakAllocated =
          Math.max(stats.peakAllocated, THREADS.getCurrentThreadAllocatedBytes() - allocated);
    }
  }

  /**
   * Whether a timeout on these inputs would mean that the strategy is slow, rather than hung: they
   * are well beyond the largest that it answered quickly.
   */
  private boolean mayBeSlow(@Nullable InputSet set) {
    if (set == null || set.size() == null || !quickUpTo.containsKey(set.workload())) {
      return false;
    }
    int quick = quickUpTo.getOrDefault(set.workload(), 0);
    boolean alreadySlow = stats.nanos > quickNanos;
    return set.size() > quick && (alreadySlow || set.size() > SmallSizes.after(quick));
  }
}
