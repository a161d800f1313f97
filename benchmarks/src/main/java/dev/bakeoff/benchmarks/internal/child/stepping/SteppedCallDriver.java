package dev.bakeoff.benchmarks.internal.child.stepping;

import dev.bakeoff.benchmarks.internal.child.problem.ProblemProviders;
import dev.bakeoff.benchmarks.internal.child.timing.StrategyFixture;
import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.NumberFlattener;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes one call, and records its lines. */
public final class SteppedCallDriver {
  /** For the call to end, once it is no longer recorded. */
  private static final Duration TO_FINISH = Duration.ofSeconds(3);

  private SteppedCallDriver() {}

  public static Event trace(Job.Step job, Wire wire) throws Exception {
    var monitor = new UserCodeMonitor();
    ProblemDefinition problem =
        OperationSequence.asStateless(ProblemProviders.load(job.code().provider(), monitor));
    StrategyCode code = StrategyFixture.strategy(problem, job.code(), job.strategy());
    Object input = monitor.runProblemCode(job.set().toString(), () -> input(problem, job));
    Object sameInput = monitor.runProblemCode(job.set().toString(), () -> input(problem, job));
    String text = ValuePrinter.showMore(input);
    Map<String, String> fields =
        job.hasPicture() && !(input instanceof OperationSequence)
            ? NumberFlattener.ofFields(input)
            : Map.of();
    var recorder = new StepRecorder(job, input.getClass());
    Function<@Nullable String, Event> recording =
        answer ->
            new Event.Stepped(
                new StepRecording(
                    job.strategy(),
                    input.getClass().getName(),
                    text,
                    fields,
                    answer,
                    recorder.ended.join(),
                    List.copyOf(recorder.sources),
                    List.copyOf(recorder.steps)));
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  recorder.end("Cut short, because its JVM ended.");
                  wire.finish(recording.apply(null));
                }));

    var answer = new CompletableFuture<@Nullable String>();
    var recorded = new AtomicReference<@Nullable String>();
    DaemonThreads.start(
        () -> {
          String first = call(problem, code, input, recorder::begin, () -> recorder.end(null));
          recorded.set(first);
          // Showing a variable runs its toString, which may change it.
          String plain = call(problem, code, sameInput, () -> {}, () -> {});
          answer.complete(
              plain.equals(first)
                  ? first
                  : "%s, but %s when it is called again without showing its variables"
                      .formatted(first, plain));
        });
    long seconds = StepRecording.MAX_TIME.toSeconds();
    try {
      recorder.ended.get(seconds, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      recorder.cutAt(seconds + " seconds");
    }
    String checked = answer.completeOnTimeout(null, TO_FINISH.toSeconds(), TimeUnit.SECONDS).join();
    return recording.apply(checked != null ? checked : recorded.get());
  }

  private static String call(
      ProblemDefinition problem, StrategyCode code, Object input, Runnable before, Runnable after) {
    try {
      Object prepared = code.prepare().solve(problem.copyIfNeeded(input));
      Object own = problem.copyIfNeeded(input);
      String was = ValuePrinter.show(own);
      before.run();
      Object answer = code.solver().solve(prepared, own);
      after.run();
      String left = ValuePrinter.show(own);
      return ValuePrinter.show(answer)
          + (answer == null && !left.equals(was) ? ", leaving " + left : "");
    } catch (Throwable e) {
      after.run();
      return "threw " + ValuePrinter.showThrown(e);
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
}
