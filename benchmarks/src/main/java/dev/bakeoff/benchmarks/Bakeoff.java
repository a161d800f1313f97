package dev.bakeoff.benchmarks;

import dev.bakeoff.benchmarks.internal.jvm.ClassPaths;
import dev.bakeoff.benchmarks.internal.race.Progress;
import dev.bakeoff.benchmarks.internal.race.RaceOptions;
import dev.bakeoff.benchmarks.internal.race.Request;
import dev.bakeoff.benchmarks.internal.race.Session;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cross-checks and races a problem from Java. Strategies run in child JVMs that get this JVM's
 * class path. The options are those of the command line.
 *
 * <pre>{@code
 * Bakeoff.of(Distinct.class).assertAgree();
 * Comparison result = Bakeoff.of(Distinct.class).sizes(1_000).compare();
 * }</pre>
 *
 * <p>A wrong name or a fault in the problem itself is a {@link dev.bakeoff.core.BadInputException}.
 */
public final class Bakeoff {
  private final Class<? extends ProblemProvider> provider;
  private List<String> strategies = List.of();
  private List<String> workloads = List.of();
  private List<Integer> sizes = List.of();
  private @Nullable Path input;
  private long seed = Request.DEFAULT_SEED;
  private Duration timeout = Request.DEFAULT_TIMEOUT;
  private @Nullable Duration budget;
  private double margin = Run.DEFAULT_MARGIN;

  private Bakeoff(Class<? extends ProblemProvider> provider) {
    this.provider = provider;
  }

  /** Starts with the defaults. It takes a class because each child JVM creates the provider. */
  public static Bakeoff of(Class<? extends ProblemProvider> provider) {
    return new Bakeoff(provider);
  }

  /** Takes only these strategies. */
  public Bakeoff strategies(String... names) {
    strategies = List.of(names);
    return this;
  }

  /** Takes these workloads, or {@code "all"}, in place of the first. */
  public Bakeoff workloads(String... names) {
    workloads = List.of(names);
    return this;
  }

  /** Takes these sizes in place of the problem's own. */
  public Bakeoff sizes(int... sizes) {
    this.sizes = Arrays.stream(sizes).boxed().toList();
    return this;
  }

  /** Takes the inputs from a file, through the problem's reader. */
  public Bakeoff input(Path file) {
    input = file;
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

  /** Limits the whole race. The default is 8 seconds for each strategy and size. */
  public Bakeoff budget(Duration budget) {
    this.budget = budget;
    return this;
  }

  /** Sets how small a difference is a tie, as a fraction. The default is 0.05. */
  public Bakeoff margin(double fraction) {
    if (!(fraction >= 0)) {
      throw new BadInputException("a margin cannot be " + fraction);
    }
    margin = fraction;
    return this;
  }

  /**
   * Runs the cross-check, for use in a test.
   *
   * @throws AssertionError with the counterexamples, if any strategy is rejected
   */
  public void assertAgree() {
    try (var session = new Session(request(), Progress.SILENT)) {
      List<Findings.Rejected> rejected = session.verify().rejected();
      if (!rejected.isEmpty()) {
        throw new AssertionError(
            rejected.stream().map(Findings.Rejected::describe).collect(Collectors.joining("\n")));
      }
    }
  }

  /** Runs the cross-check, then races the strategies that pass it. */
  public Comparison compare() {
    try (var session = new Session(request(), Progress.SILENT)) {
      return new Comparison(
          session.compare(new RaceOptions(budget, margin, null, List.of(), null), sofar -> {}));
    }
  }

  private Request request() {
    return new Request(
        List.of(provider.getName()),
        strategies,
        workloads,
        sizes,
        input,
        seed,
        timeout,
        null,
        ClassPaths.visibleTo(provider),
        List.of(),
        null,
        List.of(),
        List.of(),
        List.of());
  }
}
