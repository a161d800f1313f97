package dev.bakeoff.benchmarks.internal.child.methods;

import com.sun.management.ThreadMXBean;
import dev.bakeoff.benchmarks.internal.child.problem.ProblemProviders;
import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.SmallSizes;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.stats.Statistics;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the size at which to race plain methods. It goes up in short steps, so that an exponential
 * method shows itself slow long before it seems hung.
 */
public final class SizeTrial {
  /** Few and far apart, so that a run on a busier machine seldom takes another. */
  private static final List<Integer> ROUND_SIZES = List.of(1, 3, 10, 20, 30, 100, 300, 1_000);

  /** At these limits the cross-check takes a few seconds. */
  private static final long MAX_CALL_NANOS = 1_000_000;

  private static final long SLOW_CALL_NANOS = 20_000;
  private static final int MAX_INPUT_BYTES = 64 << 10;
  private static final long MAX_MILLIS = 4_000;
  private static final int INPUTS = 4;

  /** A slow call is tried again, since the compiler may not have got to it yet. */
  private static final int TRIES = 6;

  /** A size this many times larger should take {@link #MIN_GROWTH} times as long. */
  private static final int SIZE_FACTOR = 30;

  private static final double MIN_GROWTH = 1.5;
  private static final int TIMINGS = 25;
  private static final int ANSWERS = 100;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final ProblemDefinition problem;
  private final ProblemDefinition.Generator workload;
  private volatile Event.SizesTried found = Event.SizesTried.stoppedAt(ROUND_SIZES.get(0));

  /** What a call cost the processor and the clock, and what it returned. */
  private record Cost(long cpuNanos, long nanos, @Nullable Object answer) {}

  private SizeTrial(ProblemDefinition problem) {
    this.problem = problem;
    this.workload = problem.workloads().get(0);
  }

  /** A method that hangs ends the trial, and is left for the cross-check to name. */
  public static Event run(Job.TrySizes job) throws InterruptedException {
    var trial = new SizeTrial(ProblemProviders.load(job.provider(), new UserCodeMonitor()));
    DaemonThreads.start(trial::search).join(MAX_MILLIS);
    return trial.found;
  }

  private void search() {
    for (int size = 1;
        workload.sized() && size <= Collections.max(ROUND_SIZES);
        size = after(size)) {
      if (!isFit(size)) {
        break;
      } else if (ROUND_SIZES.contains(size)) {
        found = Event.SizesTried.stoppedAt(size);
      }
    }
    int size = found.size();
    int small = size / SIZE_FACTOR;
    boolean flat = small > 0 && problem.strategies().stream().allMatch(s -> isFlat(s, small, size));
    List<Object> inputs = inputs(size, INPUTS);
    boolean slow =
        !problem.strategies().stream().allMatch(s -> isWithin(SLOW_CALL_NANOS, s, inputs));
    found = new Event.SizesTried(size, slow, flat ? small : null, onlyAnswer(size));
  }

  private static int after(int size) {
    return ROUND_SIZES.stream()
        .filter(round -> round > size)
        .reduce(SmallSizes.after(size), Math::min);
  }

  private boolean isFit(int size) {
    List<Object> inputs = inputs(size, INPUTS);
    if (ROUND_SIZES.contains(size)
        && inputs.stream()
            .limit(1)
            .anyMatch(in -> ValueSnapshot.of(in).bytes().length > MAX_INPUT_BYTES)) {
      return false;
    }
    return problem.strategies().stream().allMatch(code -> isWithin(MAX_CALL_NANOS, code, inputs));
  }

  private boolean isWithin(long nanos, StrategyCode code, List<Object> inputs) {
    return IntStream.range(0, TRIES)
        .anyMatch(
            again ->
                inputs.stream().mapToLong(input -> call(code, input).cpuNanos).sum()
                    <= INPUTS * nanos);
  }

  private boolean isFlat(StrategyCode code, int small, int large) {
    List<Object> smaller = inputs(small, TIMINGS);
    List<Object> larger = inputs(large, TIMINGS);
    int count = Math.min(smaller.size(), larger.size());
    double[] ratios = new double[count];
    for (int i = 0; i < count; i++) {
      ratios[i] =
          (double) leastNanos(code, larger.get(i)) / (double) leastNanos(code, smaller.get(i));
    }
    return count > 0 && Statistics.median(ratios) < MIN_GROWTH;
  }

  private long leastNanos(StrategyCode code, Object input) {
    return Math.max(1, Math.min(call(code, input).nanos, call(code, input).nanos));
  }

  private @Nullable String onlyAnswer(int size) {
    StrategyCode reference = problem.strategy(problem.reference());
    List<String> answers =
        inputs(size, ANSWERS).stream()
            .flatMap(input -> Stream.ofNullable(call(reference, input).answer))
            .map(ValuePrinter::show)
            .toList();
    // A long answer is cut when it is shown.
    return answers.size() == ANSWERS
            && Set.copyOf(answers).size() == 1
            && !answers.get(0).contains("...")
        ? Words.cut(answers.get(0), 40)
        : null;
  }

  private List<Object> inputs(int size, int count) {
    return IntStream.range(0, count)
        .mapToObj(index -> input(size, index))
        .flatMap(Stream::ofNullable)
        .toList();
  }

  /** A workload may throw at a size that makes no sense. */
  private @Nullable Object input(int size, int index) {
    try {
      return new InputSet(workload.name(), size, null).generate(problem, 0, index);
    } catch (Exception e) {
      return null;
    }
  }

  private Cost call(StrategyCode code, Object input) {
    Object own = problem.copyIfNeeded(input);
    long cpu = threads.getCurrentThreadCpuTime();
    long start = System.nanoTime();
    Object answer;
    try {
      answer = code.solver().solve(code.prepare().solve(own), own);
    } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
      answer = null;
    }
    long nanos = System.nanoTime() - start;
    return new Cost(threads.getCurrentThreadCpuTime() - cpu, nanos, answer);
  }
}
