package dev.bakeoff.core.internal.count;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.pattern.InputPattern;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;

/**
 * Counts the steps and bytes of calls, in a JVM whose agent counts. Elsewhere it only times them.
 */
final class StepMeter {
  /** For making an input, a copy or a structure, none of which is part of a call. */
  static final long MAX_SETUP_STEPS = 60_000_000;

  /** The meter's own work for a call, so that a search among tiny calls ends too. */
  private static final long STEPS_FOR_A_CALL = 100;

  private static final int MAX_TRIES = 4;

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final ClassLoadingMXBean CLASSES = ManagementFactory.getClassLoadingMXBean();

  /** What one input took, or all the operations on one structure. */
  record Cost(long steps, long bytes, long nanos, long costliest, int calls) {}

  /** There is no count. Its message says why, after the strategy's name. */
  static final class Uncounted extends Exception {
    private static final long serialVersionUID = 1;

    enum Cause {
      NO_INPUT,
      THREW,
      OUT_OF_STEPS,
      UNSEEN_WORK
    }

    final Cause why;

    Uncounted(Cause why, String message) {
      super(message, null, false, false);
      this.why = why;
    }
  }

  final ProblemDefinition problem;
  final StrategyCode code;
  final long seed;
  final UserCodeMonitor monitor;

  /** For making one input. */
  long inputSteps = MAX_SETUP_STEPS;

  private long calls;
  private long bytes;
  private long nanos;

  StepMeter(ProblemDefinition problem, StrategyCode code, long seed, UserCodeMonitor monitor) {
    this.problem = problem;
    this.code = code;
    this.seed = seed;
    this.monitor = monitor;
  }

  /** The steps of a call, or of all the operations on one structure. */
  static double total(StepCount count) {
    return count.steps()
        * (count.costliest() == null ? 1 : InputPattern.operationsAt((int) count.size()));
  }

  /** All the work so far, inputs and all, in steps. */
  long spent() {
    return monitor.tracer.steps() + STEPS_FOR_A_CALL * calls;
  }

  /** The input of this number, or for a structure that many sequences of operations further on. */
  List<Object> inputs(InputSet set, int number) throws Uncounted {
    int count = problem.isStateful() ? InputPattern.operationsAt(requireNonNull(set.size())) : 1;
    return make(
        set,
        () -> {
          List<Object> inputs = new ArrayList<>();
          while (inputs.size() < count) {
            inputs.add(set.generate(problem, seed, number * count + inputs.size()));
          }
          return inputs;
        });
  }

  /** What the workload makes of these draws, if the problem accepts it. */
  Object input(InputSet set, Random draws) throws Uncounted {
    return make(
        set,
        () ->
            Optional.of(
                    problem
                        .workload(set.workload())
                        .workload()
                        .generate(requireNonNull(set.size()), draws))
                .filter(problem::allows)
                .orElseThrow());
  }

  private <T> T make(InputSet set, Callable<T> maker) throws Uncounted {
    monitor.maxSteps = name -> inputSteps;
    try {
      return monitor.runProblemCode(set.toString(), maker);
    } catch (BadInputException | OutOfMemoryError e) {
      throw new Uncounted(
          Uncounted.Cause.NO_INPUT,
          String.valueOf(e.getMessage()).replace("the problem is at fault: ", ""));
    } finally {
      var unused = monitor.tracer.takeOverrun();
    }
  }

  /** Calls the strategy on these, and stops it after so many steps in all. */
  Cost cost(InputSet set, List<Object> inputs, long maxSteps) throws Uncounted {
    for (int tries = 1; ; tries++) {
      long loaded = CLASSES.getTotalLoadedClassCount();
      Cost cost = costOnce(set, inputs, maxSteps);
      // Loading a class or linking a lambda is done once, and is no part of the algorithm.
      if (CLASSES.getTotalLoadedClassCount() == loaded || tries == MAX_TRIES) {
        return cost;
      }
    }
  }

  private Cost costOnce(InputSet set, List<Object> inputs, long maxSteps) throws Uncounted {
    var origin = new InputOrigin("", set.toString(), set, null);
    monitor.maxSteps = name -> MAX_SETUP_STEPS;
    Object prepared =
        run(
            origin,
            () ->
                code.prepare()
                    .solve(
                        problem.isStateful()
                            ? requireNonNull(set.size())
                            : problem.copyIfNeeded(inputs.get(0))));
    long steps = 0;
    long costliest = 0;
    bytes = 0;
    nanos = 0;
    for (Object input : inputs) {
      monitor.maxSteps = name -> MAX_SETUP_STEPS;
      Object own = problem.copy() == null ? input : run(origin, () -> problem.copyIfNeeded(input));
      long left = maxSteps - steps;
      monitor.maxSteps = name -> left;
      long before = monitor.tracer.steps();
      var unused = run(origin, () -> solve(prepared, own));
      long taken = monitor.tracer.steps() - before;
      steps += taken;
      costliest = Math.max(costliest, taken);
    }
    String unseen = monitor.tracer.takeUncounted();
    if (unseen != null) {
      throw new Uncounted(Uncounted.Cause.UNSEEN_WORK, unseen);
    }
    return new Cost(steps, bytes, nanos, costliest, inputs.size());
  }

  private Object solve(Object prepared, Object input) throws Exception {
    long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    Object answer = code.solver().solve(prepared, input);
    nanos += System.nanoTime() - start;
    bytes += THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
    return answer;
  }

  private Object run(InputOrigin origin, Callable<Object> call) throws Uncounted {
    calls++;
    try {
      Object answer = monitor.runStrategy(code.name(), origin, false, call);
      // The code may have caught what was to stop it.
      if (monitor.tracer.takeOverrun() == null) {
        return answer;
      }
    } catch (Throwable e) {
      if (monitor.tracer.takeOverrun() == null) {
        throw new Uncounted(Uncounted.Cause.THREW, "it threw " + ValuePrinter.showThrown(e));
      }
    }
    throw new Uncounted(Uncounted.Cause.OUT_OF_STEPS, "it ran out of steps");
  }
}
