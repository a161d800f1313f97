package dev.bakeoff.benchmarks.internal.child;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.PreparedStrategy;
import dev.bakeoff.core.Strategy;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.check.Watch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A strategy and its pool of inputs, ready to be timed. */
final class Stage {
  /** Names the file that holds the job, in a JVM that JMH forked for a profiler. */
  static final String JOB_PROPERTY = "bakeoff.job";

  private static @Nullable Stage current;

  /** One call, given an item of the pool. */
  final Strategy<Object, Object> call;

  /** Inputs, or for a prepared strategy, each input with what was prepared from it. */
  final Object[] pool;

  /** Null under a profiler, where JMH alone is in charge. */
  final @Nullable Bracket bracket;

  @SuppressWarnings("UnusedVariable") // It only has to take up room.
  private final byte[] padding;

  private record Ready(Object prepared, Object input) {}

  private Stage(Job.Measure job, @Nullable Bracket bracket, Runnable beat) throws Exception {
    this.bracket = bracket;
    this.padding = new byte[job.padding()];
    Definition problem = Providers.load(job.code().provider(), new Watch());
    StrategyCode code = strategy(problem, job.code(), job.strategy());
    pool = new Object[job.inputs()];
    List<?> records = job.set().file() == null ? null : new ArrayList<>(job.set().read(problem));
    for (int i = 0; i < pool.length; i++) {
      int index = (job.offset() + i) % pool.length;
      Object input =
          records == null
              ? job.set().generate(problem, job.seed(), index)
              : records.get(job.records().get(index));
      pool[i] =
          code.info().prepared()
              ? new Ready(code.prepare().solve(problem.handOut(input)), input)
              : input;
      beat.run();
    }
    call = call(code.solver(), problem.copy());
  }

  private static Strategy<Object, Object> call(
      PreparedStrategy<Object, Object, Object> solver, @Nullable UnaryOperator<Object> copy) {
    if (solver instanceof StrategyCode.Plain plain) {
      Strategy<Object, Object> strategy = plain.strategy();
      return copy == null ? strategy : input -> strategy.solve(copy.apply(input));
    }
    return item -> {
      var ready = (Ready) item;
      return solver.solve(ready.prepared, copy == null ? ready.input : copy.apply(ready.input));
    };
  }

  static void set(Job.Measure job, @Nullable Bracket bracket, Runnable beat) throws Exception {
    current = new Stage(job, bracket, beat);
    // Packs the pool together and into the old generation, where it stays out of the timings.
    System.gc();
  }

  static Stage get() throws Exception {
    if (current == null) {
      String job = Files.readString(Path.of(System.getProperty(JOB_PROPERTY)));
      set(Wire.decode(job, Job.Measure.class), null, () -> {});
    }
    return requireNonNull(current);
  }

  static StrategyCode strategy(Definition problem, Job.Code code, @Nullable String name)
      throws Exception {
    if (name == null) {
      return StrategyCode.of("baseline", input -> input);
    }
    String classes = code.entries().get(name);
    return classes == null
        ? problem.strategy(name)
        : StrategyCode.of(name, new EntryClass(classes).strategy());
  }
}
