package dev.bakeoff.benchmarks.internal.wire;

import dev.bakeoff.core.internal.check.CrossCheck;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.builds.Side;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.count.StepCounter;
import dev.bakeoff.core.internal.run.plan.Metric;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a child JVM is told to do. It names classes, because code cannot be sent. */
public sealed interface Job extends Serializable {
  /**
   * Where a problem's code is.
   *
   * @param entries for each strategy that was compiled apart, the folder of its classes
   */
  record Code(String provider, Map<String, String> entries) implements Serializable {}

  /** What the compiler puts before a source file that declares no package. */
  enum Preamble {
    NONE,
    /** JMH refuses a class that has no package. */
    PACKAGE,
    /** Exercise sites import these for their users. */
    IMPORTS
  }

  /** Set these system properties, then do the job. */
  record WithProperties(Map<String, String> properties, Job job) implements Job {}

  /** Report the JVM's version and arguments. */
  record Identify() implements Job {}

  /**
   * Find problems and outline them.
   *
   * @param name a problem's name or its provider's class; null for all that are registered
   * @param classes if not null, the folder of a compiled file, which is searched instead
   */
  record Describe(@Nullable String name, @Nullable String classes, Duration timeout)
      implements Job {}

  /**
   * Find these plain methods, which one problem is to call.
   *
   * @param classes for each, the classes in which it may be
   */
  record FindMethods(List<MethodName> names, List<List<String>> classes) implements Job {}

  /** Call a problem's strategies at growing sizes, to see which size is fit to race. */
  record TrySizes(String provider) implements Job {}

  /** Compile with this JVM's own compiler, if it has one. */
  record Compile(
      List<String> sources,
      List<String> classPath,
      List<String> options,
      boolean prunes,
      Preamble preamble,
      @Nullable List<String> built,
      Map<String, String> sourcesOnClassPath,
      String folder)
      implements Job {}

  /**
   * Cross-check these strategies.
   *
   * @param userClasses whose static fields may hold their state; empty unless a race follows
   */
  record Check(Code code, List<String> strategies, CheckPlan plan, List<String> userClasses)
      implements Job {
    public Check(Code code, List<String> strategies, CheckPlan plan) {
      this(code, strategies, plan, List.of());
    }
  }

  /** Give each strategy the one input that it failed on. */
  record Retry(Check check, Map<String, InputOrigin> failedOn) implements Job {}

  /** Call these strategies, which have passed with this outcome, on so many threads at once. */
  record CheckThreads(Check check, CrossCheck.Outcome outcome, int threads) implements Job {}

  /**
   * Search for edge cases on which these strategies disagree with the reference.
   *
   * @param keepsRecipes whether another side is to be held against what was tried
   */
  record SearchEdges(Check check, EdgeSearch.Request request, boolean keepsRecipes)
      implements Job {}

  /** Count the steps of these strategies, in a JVM that has the agent. */
  record Count(Check check, StepCounter.Request request) implements Job {}

  /** Time the one strategy on what the search found, beside this workload's own inputs. */
  record TimeWorst(Check check, String workload, WorstCase.Find find) implements Job {}

  /**
   * * Time one strategy, an {@link IterationCommand} at a time.
   *
   * @param strategy null to time the harness alone
   * @param offset where in the pool to begin
   * @param padding bytes to put before the pool, so that it lies elsewhere in every fork
   */
  record Measure(
      Code code,
      @Nullable String strategy,
      InputSet set,
      long seed,
      int inputs,
      List<Integer> records,
      int offset,
      int padding,
      CallStyle style)
      implements Job {
    @SuppressWarnings("UnusedMethod") // Serialization calls it.
    private Object writeReplace() {
      return new CompactMeasureJob(this);
    }
  }

  /**
   * How a strategy is called.
   *
   * @param batch if its state is renewed between calls, for how many that may be done at once;
   *     otherwise 0
   * @param restarts whether its structure is renewed between iterations
   */
  record CallStyle(int threads, Metric metric, int batch, boolean restarts) {}

  /** Say what is in this text of a {@code META-INF/BenchmarkList}. */
  record ReadSuite(String list) implements Job {}

  /** Write JMH's sources and lists for these classes into this folder. */
  record GenerateSuite(List<String> classes, String folder) implements Job {}

  /**
   * Time a JMH benchmark, an {@link IterationCommand} at a time. It is no record for the reason
   * that {@link CompactMeasureJob} gives.
   */
  final class Benchmark implements Job {
    private static final long serialVersionUID = 1;

    /** A system property, which is true if the JVM has not touched its heap in advance. */
    public static final String UNTOUCHED_HEAP = "bakeoff.untouchedHeap";

    public final String name;
    public final String mode;

    /** Names and values by turns. */
    public final String[] params;

    public final int threads;
    public final int operations;

    /** Its batch size if JMH times a loop of calls, and otherwise 1. */
    public final int loopBatch;

    public final boolean group;
    public final boolean tearsDown;

    /** As for a {@link Measure}. */
    public final int padding;

    public Benchmark(BenchmarkInfo info, Map<String, String> values, int padding) {
      this.padding = padding;
      name = info.name();
      mode = info.mode();
      params =
          values.entrySet().stream()
              .flatMap(p -> Stream.of(p.getKey(), p.getValue()))
              .toArray(String[]::new);
      threads = info.threads();
      operations = info.operations();
      loopBatch = info.timesALoop() ? info.measurement().batchSize() : 1;
      group = info.group();
      tearsDown = info.tearsDown();
    }
  }

  /**
   * Be one of two builds or variants whose answers are compared: reply to each {@link Answer} and
   * {@link Compare} that follows, until the parent ends this JVM.
   */
  record ServeAnswers(Check check) implements Job {}

  /** Follows a {@link ServeAnswers}; see {@link Side#answer}. */
  record Answer(Side.Query query) implements Job {}

  /** Follows a {@link ServeAnswers}; see {@link Side#compare}. */
  record Compare(List<Side.Pair> pairs) implements Job {}

  /**
   * Record the lines of one call, on this input of the set, counted from 1.
   *
   * @param classPath where to look for sources
   */
  record Step(
      Code code,
      String strategy,
      InputSet set,
      long seed,
      int record,
      int maxSteps,
      List<String> classPath)
      implements Job {
    /** Only the built-in problems have pictures, which need every number of the state. */
    public boolean hasPicture() {
      return code.provider().startsWith("dev.bakeoff.");
    }
  }

  /**
   * Run a JMH profiler on a {@link Measure} or a {@link Benchmark}, in a further JVM that JMH forks
   * with these arguments.
   */
  record Profile(Job timed, String profiler, List<String> jvmArgs) implements Job {}

  /** Run each {@link Measure} or {@link Benchmark} briefly, in a JVM that has the agent. */
  record Traced(List<Job> timed) implements Job {}

  /**
   * Set each benchmark up and call it once, in a JVM that has the agent, to see what it returns.
   */
  record SeeReturns(List<Benchmark> benchmarks) implements Job {}
}
