package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.run.Metric;
import dev.bakeoff.core.internal.run.Shard;
import dev.bakeoff.core.internal.run.VerdictRules;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked for, from the command line, the library or the plugin. Each option is a
 * field, set by name; empty lists and nulls mean the defaults.
 */
public final class Request {
  public static final long DEFAULT_SEED = 1;
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);
  private static final int MAX_THREADS = 1_024;

  /**
   * Names, provider classes or {@code .java} files; or JMH benchmarks in a jar, a folder, a class
   * or such a file.
   */
  public final List<String> problems;

  /** The class path that the kit brings, or that the library's caller has. */
  public final List<Path> kit;

  public List<String> strategies = List.of();
  public List<String> workloads = List.of();
  public List<Integer> sizes = List.of();

  /** Files, or folders of them. */
  public List<Path> inputs = List.of();

  public long seed = DEFAULT_SEED;
  public Duration timeout = DEFAULT_TIMEOUT;
  public @Nullable Integer pool;
  public List<Path> entries = List.of();

  /** How many callers at once. */
  public List<Integer> threads = List.of();

  public Metric metric = Metric.MEAN;

  public List<String> classPath = List.of();
  public List<String> deps = List.of();
  public @Nullable DependencyResolver resolver;
  public List<Path> jvms = List.of();
  public List<String> jvmArgs = List.of();
  public List<VariantOptions> variants = List.of();

  /** Set in each child before the problem is loaded. They may be secrets, so they are not saved. */
  public Map<String, String> properties = Map.of();

  public boolean searchesEdges = true;

  public @Nullable Duration budget;

  /** Each fork is measured for at least this long. */
  public Duration minFork = Duration.ZERO;

  public double margin = VerdictRules.DEFAULT_MARGIN;
  public List<String> profilers = List.of();
  public boolean why;

  /** Where profilers leave their files. */
  public Path out = Path.of("bakeoff-results");

  /** An old build's class path, to race against {@link #classPath}. */
  public @Nullable String against;

  /** A git revision, to be built and raced in that way. */
  public @Nullable String againstRef;

  public @Nullable BuildRecipe build;
  public @Nullable Double failAbove;
  public boolean failUnresolved;

  /** Patterns that choose among JMH benchmarks. */
  public List<String> includes = List.of();

  public List<String> excludes = List.of();

  /** In place of the values that JMH benchmarks declare. */
  public Map<String, List<String>> params = Map.of();

  public BenchmarkGrouping.Options grouping = BenchmarkGrouping.Options.NONE;

  /** This job's share. Its plan is not known yet. */
  public @Nullable Shard shard;

  /** Repeats the run. */
  public @Nullable String command;

  public Request(List<String> problems, List<Path> kit) {
    this.problems = List.copyOf(problems);
    this.kit = List.copyOf(kit);
  }

  public boolean gates() {
    return against != null || againstRef != null;
  }

  /** Ascending, and never empty. */
  public List<Integer> threadCounts() {
    return threads.isEmpty() ? List.of(1) : threads.stream().distinct().sorted().toList();
  }

  /** An option that nothing heeds would leave the user believing that it had been. */
  public void requireOptionsFor(boolean anyProblem, boolean anySuite) {
    if (!anySuite
        && !(includes.isEmpty()
            && excludes.isEmpty()
            && params.isEmpty()
            && grouping.equals(BenchmarkGrouping.Options.NONE))) {
      throw new BadInputException(
          "--include, --exclude, --param, --by and --size-param are for JMH benchmarks; a problem has --strategy, --workload and --size");
    }
    if (!anyProblem
        && !(strategies.isEmpty()
            && workloads.isEmpty()
            && sizes.isEmpty()
            && entries.isEmpty()
            && inputs.isEmpty()
            && pool == null)) {
      throw new BadInputException(
          "--strategy, --workload, --size, --input, --pool and --entry are for problems; JMH benchmarks have --include, --exclude and --param");
    }
    if (anySuite && !(threads.isEmpty() && metric == Metric.MEAN)) {
      throw new BadInputException(
          "--threads and --metric are for problems; JMH benchmarks keep their own @Threads and @BenchmarkMode");
    }
  }

  public void validate() {
    if (pool != null && (pool < 1 || pool > ProblemDefinition.MAX_POOL)) {
      throw new BadInputException(
          "--pool must be from 1 to " + Words.count(ProblemDefinition.MAX_POOL));
    }
    if (threads.stream().anyMatch(count -> count < 1 || count > MAX_THREADS)) {
      throw new BadInputException("--threads must be from 1 to " + Words.count(MAX_THREADS));
    }
    if (metric == Metric.FIRST_CALL
        && !(threadCounts().equals(List.of(1))
            && profilers.isEmpty()
            && !why
            && minFork.isZero())) {
      throw new BadInputException(
          "--metric first-call times one call on one thread, so --threads, --min-fork, --why and --prof do not apply");
    }
    if (sizes.stream().anyMatch(size -> size < 0)) {
      throw new BadInputException("--size cannot be negative");
    }
    if (against != null && againstRef != null) {
      throw new BadInputException("--against and --against-ref both name the old build; give one");
    }
    if (build != null && againstRef == null) {
      throw new BadInputException(
          "--build builds the revision of --against-ref, and there is none");
    }
  }
}
