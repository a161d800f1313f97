package dev.bakeoff.benchmarks.internal.child.stepping;

import dev.bakeoff.benchmarks.internal.child.problem.ProblemProviders;
import dev.bakeoff.benchmarks.internal.child.timing.StrategyFixture;
import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.NumberFlattener;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Makes one call for a debugger to step through. The recorder knows this class's methods by name:
 * it breaks on {@link #begin} and {@link #end}, and calls {@link #show}.
 */
public final class SteppedCallDriver {
  /** Kept so that it is not collected before the debugger has read it. */
  private static String shown = "";

  /** Only the built-in problems have pictures, which need every number of the state. */
  private static boolean hasPicture;

  /** A thread that is being stepped runs many times slower, so another does the printing. */
  private static @Nullable ExecutorService printer = Executors.newSingleThreadExecutor();

  private SteppedCallDriver() {}

  public static Event trace(Job.Step job, Wire wire) throws Exception {
    var monitor = new UserCodeMonitor();
    ProblemDefinition problem =
        OperationSequence.asStateless(ProblemProviders.load(job.code().provider(), monitor));
    StrategyCode code = StrategyFixture.strategy(problem, job.code(), job.strategy());
    Object input = monitor.runProblemCode(job.set().toString(), () -> input(problem, job));
    String type = input.getClass().getName();
    hasPicture = type.startsWith("dev.bakeoff.") && !(input instanceof OperationSequence);
    wire.send(
        new Event.Input(
            type,
            ValuePrinter.showMore(input),
            hasPicture ? NumberFlattener.ofFields(input) : Map.of()));
    loadClassesByCalling(
        problem, code, monitor.runProblemCode(job.set().toString(), () -> input(problem, job)));
    // This starts the printer, which would otherwise begin under the debugger's eye.
    String unused = show(input, input, input, input);
    String outcome;
    try {
      Object prepared = code.prepare().solve(problem.copyIfNeeded(input));
      Object own = problem.copyIfNeeded(input);
      begin(type);
      Object answer = code.solver().solve(prepared, own);
      end();
      outcome = ValuePrinter.show(answer);
    } catch (Throwable e) {
      end();
      outcome = "threw " + ValuePrinter.showThrown(e);
    }
    return new Event.Stepped(outcome);
  }

  /**
   * Loads the classes that the call needs. Under single-stepping that would take minutes, and make
   * the debugger lose its place. It runs apart, because it may never end.
   */
  private static void loadClassesByCalling(
      ProblemDefinition problem, StrategyCode code, Object input) throws InterruptedException {
    var call =
        new FutureTask<>(
            () -> code.solver().solve(code.prepare().solve(problem.copyIfNeeded(input)), input));
    DaemonThreads.start(call);
    try {
      call.get(3, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      // The real call will show it.
    }
  }

  private static Object input(ProblemDefinition problem, Job.Step job) throws Exception {
    if (job.set().file() == null) {
      return job.set().generate(problem, job.seed(), job.record() - 1);
    }
    List<?> records = job.set().read(problem);
    if (records.size() < job.record()) {
      throw new BadInputException(
          job.set() + " holds only " + Words.count(records.size(), "record"));
    }
    return records.get(job.record() - 1);
  }

  @SuppressWarnings("UnusedVariable") // The debugger reads it.
  private static void begin(String inputType) {}

  private static void end() {}

  /**
   * Two lines for each value: its text, and its numbers or else a "?". Four values at a time, since
   * every call from a debugger is a round trip.
   */
  public static String show(Object a, Object b, Object c, Object d)
      throws InterruptedException, ExecutionException {
    Object[] values = {a, b, c, d};
    try {
      shown =
          printer == null
              ? lines(values)
              : printer.submit(() -> lines(values)).get(2, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      printer = null; // A toString may need a lock that this thread holds.
      shown = lines(values);
    }
    return shown;
  }

  private static String lines(Object[] values) {
    var lines = new StringJoiner("\n");
    for (Object value : values) {
      String numbers = hasPicture ? NumberFlattener.of(value) : null;
      lines.add(ValuePrinter.showMore(value)).add(numbers == null ? "?" : numbers);
    }
    return lines.toString();
  }
}
