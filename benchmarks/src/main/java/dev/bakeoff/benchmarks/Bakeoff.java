package dev.bakeoff.benchmarks;

import dev.bakeoff.benchmarks.internal.Internal;
import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.jvm.HostProperties;
import dev.bakeoff.benchmarks.internal.options.BenchmarkSelection;
import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.CountOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.options.ProfileOptions;
import dev.bakeoff.benchmarks.internal.options.Quantities;
import dev.bakeoff.benchmarks.internal.options.RaceOptions;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cross-checks and races a problem from Java. Strategies run in child JVMs that get this JVM's
 * class path and system properties. The options are those of the command line.
 *
 * <pre>{@code
 * Bakeoff.of(Distinct.class).assertAgree();
 * Comparison result = Bakeoff.of(Distinct.class).sizes(1_000).compare();
 * }</pre>
 *
 * <p>A wrong name or a fault in the problem itself is a {@link dev.bakeoff.core.BadInputException}.
 */
public final class Bakeoff {
  private final List<String> problems;
  private final Function<List<String>, HostProgram> host;
  private List<String> classPath = List.of();
  private List<String> deps = List.of();
  private List<Path> jvms = List.of();
  private List<String> jvmArgs = List.of();
  private final List<VariantOptions> variants = new ArrayList<>();
  private List<VariantOptions> sweep = List.of();
  private @Nullable String against;
  private @Nullable String againstRef;
  private @Nullable BuildRecipe build;

  private @Nullable String args;
  private Set<MethodOptions.Ignored> ignored = Set.of();

  private List<String> strategies = List.of();
  private List<String> workloads = List.of();
  private List<Integer> sizes = List.of();
  private List<Path> inputs = List.of();
  private List<Path> entries = List.of();

  private List<String> includes = List.of();
  private List<String> excludes = List.of();
  private final Map<String, List<String>> params = new LinkedHashMap<>();
  private @Nullable String by;
  private @Nullable String sizeParam;

  private long seed = CallOptions.DEFAULT_SEED;
  private Duration timeout = CallOptions.DEFAULT_TIMEOUT;
  private @Nullable Integer pool;
  private List<Integer> threads = List.of();
  private double effort = 1;

  private @Nullable Order maxCost;
  private boolean worst;

  private Metric metric = Metric.MEAN;
  private @Nullable Duration budget;
  private Duration minFork = Duration.ZERO;
  private double margin = VerdictRules.DEFAULT_MARGIN;
  private @Nullable Double failAbove;
  private @Nullable Double failAboveAlloc;
  private boolean failUnresolved;
  private boolean onlyChanged;
  private @Nullable Shard shard;

  private boolean why;
  private List<String> profilers = List.of();

  /** The host is asked for when the run starts, given the user's JVM arguments. */
  private Bakeoff(List<String> problems, Function<List<String>, HostProgram> host) {
    this.problems = List.copyOf(problems);
    this.host = host;
  }

  private Bakeoff(List<String> problems, Class<?> caller) {
    this(
        problems,
        jvmArgs ->
            HostProgram.of(ClassPaths.visibleTo(caller), Progress.SILENT)
                .passingOn(HostProperties.arguments(), HostProperties.others(jvmArgs)));
  }

  /** Starts with the defaults. It takes a class because each child JVM creates the provider. */
  public static Bakeoff of(Class<? extends ProblemProvider> provider) {
    return new Bakeoff(List.of(provider.getName()), provider);
  }

  /**
   * Starts with problems as the command line names them: by name, class or {@code .java} file. Or
   * with plain methods, as {@code "com.acme.Text::join"}, of which the first is the reference.
   */
  public static Bakeoff of(String problem, String... more) {
    return new Bakeoff(Stream.concat(Stream.of(problem), Stream.of(more)).toList(), Bakeoff.class);
  }

  /**
   * Makes the arguments of plain methods by these Java expressions: {@code "n -> ints(n, 0, 99),
   * 5"}.
   */
  public Bakeoff args(String expressions) {
    this.args = expressions;
    return this;
  }

  /**
   * Lets plain methods differ in these: {@code "arguments"}, {@code "receiver"}, {@code
   * "exceptions"}, {@code "order"} or {@code "inner-order"}.
   */
  public Bakeoff ignore(String... parts) {
    this.ignored = Stream.of(parts).map(MethodOptions.Ignored::named).collect(Collectors.toSet());
    return this;
  }

  /** Takes only these strategies. */
  public Bakeoff strategies(String... names) {
    this.strategies = List.of(names);
    return this;
  }

  /** Takes these workloads, or {@code "all"}, in place of the first. */
  public Bakeoff workloads(String... names) {
    this.workloads = List.of(names);
    return this;
  }

  /** Takes these sizes in place of the problem's own. */
  public Bakeoff sizes(int... sizes) {
    this.sizes = Arrays.stream(sizes).boxed().toList();
    return this;
  }

  /** Takes the inputs from a file, or from each file of a folder. */
  public Bakeoff input(Path file) {
    return inputs(file);
  }

  /** The same for several, with a ranking for each file. */
  public Bakeoff inputs(Path... files) {
    this.inputs = List.of(files);
    return this;
  }

  /** Takes only the JMH benchmarks whose names hold a match of one of these patterns. */
  public Bakeoff include(String... patterns) {
    this.includes = List.of(patterns);
    return this;
  }

  /** Leaves out those whose names hold a match. */
  public Bakeoff exclude(String... patterns) {
    this.excludes = List.of(patterns);
    return this;
  }

  /** Sets the values of a JMH {@code @Param}. */
  public Bakeoff param(String name, String... values) {

    this.params.put(name, List.of(values));
    return this;
  }

  /**
   * Has the values of this JMH param compete, or with {@code "class"} the classes, and not the
   * methods.
   */
  public Bakeoff by(String param) {
    by = param;
    return this;
  }

  /** Names the JMH param that is the size. */
  public Bakeoff sizeParam(String param) {
    sizeParam = param;
    return this;
  }

  /** Races only this job's share of the cases. Jobs are counted from 1. */
  public Bakeoff shard(int index, int count) {
    this.shard = Quantities.shard(index + "/" + count);
    return this;
  }

  /** Seeds all generated inputs. */
  public Bakeoff seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Limits one call. The default is 30 seconds. */
  public Bakeoff timeout(Duration timeout) {
    this.timeout = timeout;
    return this;
  }

  /** Has the cross-check try only the inputs that the problem itself makes. */
  public Bakeoff noEdgeSearch() {
    return effort(0);
  }

  /** Gives the edge search, and counting, so many times their default of steps. */
  public Bakeoff effort(double times) {
    this.effort = times;
    return this;
  }

  /**
   * Has {@link #verify} and {@link #count} reject a strategy whose steps grow faster than this
   * order, such as {@code "n log n"}.
   */
  public Bakeoff maxCost(String order) {
    this.maxCost = CountOptions.order(order);
    return this;
  }

  /** Also searches for the inputs on which steps grow fastest, for {@link Comparison#worst}. */
  public Bakeoff worst() {
    this.worst = true;
    return this;
  }

  /** Sets how many inputs a fork rotates through. */
  public Bakeoff pool(int inputs) {
    this.pool = inputs;
    return this;
  }

  /**
   * Has so many threads call at once, for a ranking each. They share what was prepared, or the
   * structure. A strategy that cannot bear that is rejected, also by {@link #verify}.
   */
  public Bakeoff threads(int... counts) {
    this.threads = Arrays.stream(counts).boxed().toList();
    return this;
  }

  /**
   * Says what is ranked: {@code "mean"}, which is the default, {@code "p99"}, {@code "p99.9"} or
   * {@code "first-call"}.
   */
  public Bakeoff metric(String metric) {
    this.metric = Metric.named(metric);
    return this;
  }

  /** Puts these jars and folders before this JVM's class path. */
  public Bakeoff classPath(Path... entries) {
    return classPath(ClassPaths.join(List.of(entries)));
  }

  /** The same, with the class path written as {@code java} takes it. */
  public Bakeoff classPath(String entries) {
    classPath = List.of(entries);
    return this;
  }

  /** Enters each {@code .java} file or subfolder of these folders as a strategy. */
  public Bakeoff entries(Path... folders) {
    this.entries = List.of(folders);
    return this;
  }

  /** Runs on these Java installations in place of the current one. */
  public Bakeoff jvms(Path... homes) {
    this.jvms = List.of(homes);
    return this;
  }

  /** Passes these arguments to each child JVM. */
  public Bakeoff jvmArgs(String... arguments) {
    jvmArgs = List.of(arguments);
    return this;
  }

  /**
   * Adds a variant, in which each strategy runs as {@code strategy@name}. Once there is one, only
   * variants race.
   *
   * @param options {@code --jvm}, {@code --jvm-arg} and {@code --class-path}, each followed by its
   *     value
   */
  public Bakeoff variant(String name, String... options) {
    variants.add(VariantOptions.of(name, List.of(options)));
    return this;
  }

  /**
   * Races one strategy with each of these values of a system property, in rows named {@code
   * property=value}.
   */
  public Bakeoff sweep(String property, String... values) {
    this.sweep = VariantOptions.sweep(property + "=" + String.join(",", values));
    return this;
  }

  /**
   * Limits the whole race. The default is the time of four rounds, or nine in a gate, and more for
   * close calls.
   */
  public Bakeoff budget(Duration budget) {
    this.budget = budget;
    return this;
  }

  /**
   * Measures each fork for at least this long, in place of about a tenth of a second. It is for
   * code that does some large piece of work only once in very many calls.
   */
  public Bakeoff minFork(Duration measured) {
    this.minFork = measured;
    return this;
  }

  /** Sets how small a difference is a tie, as a fraction. The default is 0.05. */
  public Bakeoff margin(double fraction) {
    this.margin = requireFraction("a margin", fraction);
    return this;
  }

  /** Also finds which lines take the time, for {@link Comparison#why}. */
  public Bakeoff why() {
    this.why = true;
    return this;
  }

  /** Runs these JMH profilers, such as {@code "gc"}, in forks that are not counted. */
  public Bakeoff profilers(String... names) {
    this.profilers = List.of(names);
    return this;
  }

  /**
   * Also races an old build, whose jars and folders take the place of {@link #classPath}. A class
   * that they lack is taken from this JVM's class path, so name all that may have changed.
   */
  public Bakeoff against(Path... oldBuild) {
    return against(ClassPaths.join(List.of(oldBuild)));
  }

  /** The same, with the class path written as {@code java} takes it. */
  public Bakeoff against(String oldClassPath) {
    this.against = oldClassPath;
    return this;
  }

  /**
   * Also races this git revision. It is built in a temporary copy, where the {@link #classPath} is
   * then looked up.
   */
  public Bakeoff againstRef(String ref) {
    this.againstRef = ref;
    return this;
  }

  /** Builds that revision with this shell command, in place of Maven or Gradle. */
  public Bakeoff build(String command) {
    return build(BuildRecipe.of(command));
  }

  /**
   * For the Maven plugin, which knows how its own project is built; not part of the API.
   *
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag")
  public Bakeoff build(BuildRecipe recipe) {
    build = recipe;
    return this;
  }

  /**
   * Sets the slowdown, as a fraction, beyond which a change is a regression. The default is the
   * margin.
   */
  public Bakeoff failAbove(double fraction) {
    this.failAbove = requireFraction("a threshold", fraction);
    return this;
  }

  /** Makes it a regression too if a call allocates more than before, by over this fraction. */
  public Bakeoff failAboveAlloc(double fraction) {
    this.failAboveAlloc = requireFraction("a threshold", fraction);
    return this;
  }

  /**
   * Saves with the run that a slowdown which is not excluded fails the gate too, so that {@code
   * bakeoff report} holds merged shards to that.
   */
  public Bakeoff failUnresolved() {
    failUnresolved = true;
    return this;
  }

  /**
   * Against an old build, times only what can reach changed code. The verdict of the rest is {@code
   * UNCHANGED}.
   */
  public Bakeoff onlyChanged() {
    onlyChanged = true;
    return this;
  }

  /**
   * Runs the cross-check, for use in a test. What it skipped is printed to standard error.
   *
   * @throws AssertionError with the counterexamples if any strategy is rejected, or if one was
   *     checked on no input
   */
  public void assertAgree() {
    verify().assertAgree(System.err);
  }

  /**
   * As {@link #assertAgree}, and also counts steps. It gives the same result on a busy machine.
   *
   * @param order such as {@code "n log n"}
   * @throws AssertionError with the counts if any strategy's steps grow faster, or show no order
   */
  public void assertCostAtMost(String order) {
    maxCost(order).assertAgree();
  }

  /**
   * Runs the cross-check, then counts the steps of the strategies that pass it at doubling sizes.
   */
  public Comparison count() {
    try (Engine engine = engine()) {
      return Comparison.ofCheck(engine.count());
    }
  }

  /** Runs the cross-check alone. The result has no rankings. */
  public Comparison verify() {
    try (Engine engine = engine()) {
      return Comparison.ofCheck(engine.verify());
    }
  }

  /** Runs the cross-check, then races the strategies that pass it. */
  public Comparison compare() {
    if ((failAbove != null || failAboveAlloc != null || onlyChanged)
        && against == null
        && againstRef == null) {
      throw new BadInputException(
          "each of failAbove, failAboveAlloc and onlyChanged needs an old build: call against(...)");
    }
    if (maxCost != null) {
      throw new BadInputException("maxCost is for verify and count, and not for a race");
    }
    try (Engine engine = engine()) {
      return Comparison.ofRace(engine.compare());
    }
  }

  /**
   * For the command line and the plugin; not part of the API.
   *
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag")
  public static Bakeoff hostedBy(
      HostProgram host, List<String> problems, List<String> deps, List<String> variants) {
    var bakeoff = new Bakeoff(problems, jvmArgs -> host);
    bakeoff.deps = List.copyOf(deps);
    variants.forEach(text -> bakeoff.variants.add(VariantOptions.parse(text)));
    return bakeoff;
  }

  /**
   * For the commands that neither check nor race; not part of the API.
   *
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag")
  public Engine engine() {
    if (!sweep.isEmpty() && (!variants.isEmpty() || jvms.size() > 1)) {
      throw new BadInputException(
          "--sweep runs on one JVM, so it cannot go with --variant or a second --jvm");
    }
    HostProgram here = host.apply(jvmArgs);
    List<String> allArgs = Stream.concat(here.jvmArgs().stream(), jvmArgs.stream()).toList();
    return new Engine(
        new Request(
            new CodeOptions(
                problems,
                classPath,
                deps,
                VariantOptions.all(sweep.isEmpty() ? variants : sweep, jvms, allArgs),
                OldBuild.of(against, againstRef, build),
                new MethodOptions(args, ignored)),
            new ProblemSelection(strategies, workloads, sizes, inputs, entries),
            new BenchmarkSelection(
                includes,
                excludes,
                Map.copyOf(params),
                new BenchmarkGrouping.Options(by, sizeParam)),
            new CallOptions(seed, timeout, pool, threads, effort),
            new CountOptions(maxCost, worst),
            new RaceOptions(
                metric,
                budget,
                minFork,
                margin,
                failAbove,
                failAboveAlloc,
                failUnresolved,
                onlyChanged,
                shard),
            new ProfileOptions(why, profilers)),
        here);
  }

  private static double requireFraction(String what, double fraction) {
    if (!(fraction >= 0)) {
      throw new BadInputException(what + " cannot be " + fraction);
    }
    return fraction;
  }
}
