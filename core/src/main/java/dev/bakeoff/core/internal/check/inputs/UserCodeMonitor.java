package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.mutation.ShrinkBudget;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.Serializable;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Records which of the user's code is running, so that another thread can name it when it hangs or
 * ends the JVM.
 */
public final class UserCodeMonitor {
  /**
   * A piece of the user's code at work.
   *
   * @param strategy null for the problem's own code: a workload, a reader, a copy
   * @param mayBeSlow the input is larger than any that this strategy has answered quickly
   * @param step where an edge search has got to
   * @param recipe how it made the input
   * @param limit null for the usual one
   */
  public record Activity(
      @Nullable String strategy,
      InputOrigin origin,
      boolean mayBeSlow,
      long startNanos,
      int step,
      @Nullable Serializable recipe,
      @Nullable Duration limit)
      implements Serializable {}

  /** What the checks read the time from, in nanoseconds, so that a test can set it. */
  public final LongSupplier clock;

  public final Tracer tracer;

  /**
   * For how long strategies have run or slept, as a watchdog samples it. Time in which they waited
   * for a core does not count.
   */
  public volatile long strategyNanos;

  /** How many steps this strategy, or for null the problem's own code, may take. */
  public ToLongFunction<@Nullable String> maxSteps = strategy -> Tracer.UNLIMITED;

  private volatile @Nullable Activity current;

  /**
   * Where an edge search has got to, so that another JVM can go on from there; -1 before it has
   * begun.
   */
  public int step = -1;

  /** How it made the input of that step, so that another JVM can make it again. */
  public @Nullable Serializable recipe;

  /**
   * How long this strategy, or for null the problem's own code, may take; null for the usual limit.
   */
  public Function<@Nullable String, @Nullable Duration> limits = strategy -> null;

  public UserCodeMonitor() {
    this(System::nanoTime);
  }

  public UserCodeMonitor(LongSupplier clock) {
    this(clock, Tracer.NONE);
  }

  public UserCodeMonitor(LongSupplier clock, Tracer tracer) {
    this.clock = clock;
    this.tracer = tracer;
  }

  public ShrinkBudget shrinkBudget() {
    return new ShrinkBudget(clock, tracer::steps);
  }

  public long now() {
    return clock.getAsLong();
  }

  public @Nullable Activity current() {
    return current;
  }

  public <T> T runStrategy(String name, InputOrigin origin, boolean mayBeSlow, Callable<T> code)
      throws Exception {
    return run(
        new Activity(name, origin, mayBeSlow, now(), step, recipe, limits.apply(name)), code);
  }

  /** Runs the problem's own code. What it throws is the problem's fault, and no strategy's. */
  public <T> T runProblemCode(String what, Callable<T> code) {
    try {
      return run(
          new Activity(
              null,
              new InputOrigin("", what, null, null),
              false,
              now(),
              step,
              recipe,
              limits.apply(null)),
          code);
    } catch (BadInputException e) {
      throw e;
    } catch (Exception | AssertionError | LinkageError | StackOverflowError | Tracer.OutOfSteps e) {
      throw problemFault(what + " threw " + ValuePrinter.showThrown(e));
    }
  }

  public static BadInputException problemFault(String message) {
    return new BadInputException("the problem is at fault: " + message);
  }

  private <T> T run(Activity activity, Callable<T> code) throws Exception {
    current = activity;
    boolean outOfMemory = false;
    tracer.begin(activity.strategy, maxSteps.applyAsLong(activity.strategy));
    try {
      return code.call();
    } catch (OutOfMemoryError e) {
      outOfMemory = true;
      throw e;
    } finally {
      tracer.end();
      // Running out of memory ends the JVM, and the report of that needs to know who was running.
      current = outOfMemory ? activity : null;
      Thread.interrupted();
    }
  }
}
