package dev.bakeoff.benchmarks.internal.child.timing;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.calls.AnswerSink;
import dev.bakeoff.benchmarks.internal.child.problem.EntryLoader;
import dev.bakeoff.benchmarks.internal.child.problem.ProblemProviders;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.PreparedStrategy;
import dev.bakeoff.core.Strategy;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.run.plan.Metric;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A strategy and its pool of inputs, ready to be timed. */
public final class StrategyFixture {
  /** Names the file that holds the job, in a JVM that JMH forked for a profiler. */
  static final String JOB_PROPERTY = "bakeoff.job";

  /** The limit for the untimed first pass that fills a structure. */
  private static final long FIRST_PASS_NANOS = 2_000_000_000;

  private static @Nullable StrategyFixture current;

  /** The timed call. It takes an item of the pool, or what {@link #prepareFresh} made. */
  final Strategy<Object, Object> call;

  /**
   * Inputs, or for a prepared strategy whose state lasts, each input with what was prepared from
   * it.
   */
  final Object[] pool;

  /** Null where the driver runs the hooks, and under a profiler. */
  final @Nullable IterationHooks hooks;

  /** Whether the inputs are operations, of which none may be skipped or repeated. */
  final boolean inOrder;

  private final boolean renewsInBatches;
  final AtomicLong renewedBytes = new AtomicLong();

  /** How many calls are prepared for at once. It changes only between iterations. */
  volatile int batch = 1;

  private final Job.Measure job;
  private final ProblemDefinition problem;
  private final StrategyCode code;

  /** The data structure that a stateful strategy operates on. */
  private Object structure = "";

  @SuppressWarnings("UnusedVariable") // It only has to take up room.
  private final byte[] padding;

  private record PreparedInput(Object prepared, Object input) {}

  private StrategyFixture(Job.Measure job, @Nullable IterationHooks hooks, Runnable beat)
      throws Exception {
    this.job = job;
    this.hooks = hooks;
    this.padding = new byte[job.padding()];
    AnswerSink.open();
    this.problem = ProblemProviders.load(job.code().provider(), new UserCodeMonitor());
    this.code = strategy(problem, job.code(), job.strategy());
    this.inOrder = problem.isStateful();
    boolean once = job.style().metric() == Metric.FIRST_CALL;
    this.renewsInBatches = job.style().batch() > 0;
    this.pool =
        inOrder ? operations(once ? 1 : job.inputs()) : inputs(once ? 1 : job.inputs(), beat);
    this.call = call();
    renewStructure();
    if (inOrder && !once && !renewsInBatches && !job.style().restarts()) {
      long deadline = System.nanoTime() + FIRST_PASS_NANOS;
      for (int i = 0; i < pool.length && System.nanoTime() < deadline; i++) {
        call.solve(pool[i]);
        beat.run();
      }
    }
  }

  private Object[] operations(int count) throws Exception {
    return job.set().operations(problem, job.seed(), count).toArray();
  }

  private Object[] inputs(int count, Runnable beat) throws Exception {
    Object[] inputs = new Object[count];
    List<?> records = job.set().file() == null ? null : new ArrayList<>(job.set().read(problem));
    for (int i = 0; i < count; i++) {
      int inPool = (job.offset() + i) % job.inputs();
      int index = job.records().isEmpty() ? inPool : job.records().get(inPool);
      Object input =
          records == null ? job.set().generate(problem, job.seed(), index) : records.get(index);
      inputs[i] = renewsInBatches ? input : prepare(input);
      beat.run();
    }
    return inputs;
  }

  private Object prepare(Object input) throws Exception {
    return code.info().prepared()
        ? new PreparedInput(code.prepare().solve(problem.copyIfNeeded(input)), input)
        : input;
  }

  private void renewStructure() throws Exception {
    if (code.info().stateful()) {
      structure = code.prepare().solve(requireNonNullElse(job.set().size(), 0));
    }
  }

  /**
   * The item for a call on this input of the pool: with fresh state, or at the start of a pass with
   * a new structure.
   */
  Object prepareFresh(int index) throws Exception {
    if (!code.info().stateful()) {
      return prepare(problem.effects() == null ? pool[index] : problem.copyIfNeeded(pool[index]));
    } else if (index == 0) {
      renewStructure();
    }
    return new PreparedInput(structure, pool[index]);
  }

  void betweenIterations() {
    try {
      if (job.style().restarts()) {
        renewStructure();
      }
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private Strategy<Object, Object> call() {
    PreparedStrategy<Object, Object, Object> solver = code.solver();
    UnaryOperator<Object> copy = problem.timedCopy();
    if (solver instanceof StrategyCode.Plain plain) {
      Strategy<Object, Object> strategy = plain.strategy();
      return copy == null ? strategy : input -> strategy.solve(copy.apply(input));
    } else if (code.info().stateful() && !renewsInBatches) {
      return operation -> solver.solve(structure, copy == null ? operation : copy.apply(operation));
    }
    return item -> {
      var ready = (PreparedInput) item;
      return solver.solve(ready.prepared, copy == null ? ready.input : copy.apply(ready.input));
    };
  }

  static StrategyFixture install(Job.Measure job, @Nullable IterationHooks hooks, Runnable beat)
      throws Exception {
    StrategyFixture fixture = new StrategyFixture(job, hooks, beat);
    current = fixture;
    // Packs the pool together and into the old generation, where it stays out of the timings.
    System.gc();
    return fixture;
  }

  static synchronized StrategyFixture get() throws Exception {
    return current != null
        ? current
        : install(
            Wire.decode(
                Files.readString(Path.of(System.getProperty(JOB_PROPERTY))), Job.Measure.class),
            null,
            () -> {});
  }

  public static StrategyCode strategy(
      ProblemDefinition problem, Job.Code code, @Nullable String name) throws Exception {
    if (name == null) {
      return StrategyCode.of("baseline", input -> input);
    }
    String classes = code.entries().get(name);
    return classes == null
        ? problem.strategy(name)
        : StrategyCode.of(name, new EntryLoader(classes, problem.name()).strategy());
  }
}
