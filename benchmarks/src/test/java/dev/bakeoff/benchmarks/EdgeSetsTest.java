package dev.bakeoff.benchmarks;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bakeoff.benchmarks.internal.child.check.ProbeTracer;
import dev.bakeoff.benchmarks.internal.trace.AgentJar;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.Novelty;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the edge search to the figures in docs/performance.md, on the first two sets of problems in
 * {@code baselines/edges}. Each search takes all of its steps, however long they take.
 */
@Tag("slow")
class EdgeSetsTest {
  private static final Path SETS = Path.of("baselines/edges");

  @TempDir static Path scratch;

  /** By problem, what was found last of each strategy that differs from the reference. */
  private static Map<String, List<Found>> found;

  /** An empty {@code outside} is an input that the workload could make. */
  record Found(String strategy, String force, String input, String outside, String accepts) {}

  @BeforeAll
  static void searchAll() throws Exception {
    List<Path> sources = new ArrayList<>(sourcesIn(SETS.resolve("first")));
    sources.addAll(sourcesIn(SETS.resolve("second")));
    sources.addAll(sourcesIn(Path.of("src/test/resources/edges")));
    List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", scratch.toString()));
    sources.forEach(source -> javac.add(source.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();

    // As in a real search, a small heap soon refuses an input that asks for a huge array.
    var command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-XX:+UseSerialGC",
            "-cp",
            scratch + File.pathSeparator + System.getProperty("java.class.path"),
            Searcher.class.getName(),
            scratch.resolve("found").toString());
    List<Path> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .map(Path::of)
            .toList();
    command.command().addAll(1, AgentJar.searchingFlags(scratch, jars));
    sources.forEach(source -> command.command().add(source.toString()));
    Path output = scratch.resolve("output");
    Process child = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      boolean ended = child.waitFor(15, TimeUnit.MINUTES);
      assertThat(ended && child.exitValue() == 0).as(Files.readString(output)).isTrue();
      found =
          new ObjectMapper().readValue(scratch.resolve("found").toFile(), new TypeReference<>() {});
    } finally {
      child.destroyForcibly();
    }
  }

  @ParameterizedTest
  @CsvSource({"first, ReplaceEach", "second, ''"})
  void everyBugIsFoundButTheKnownMisses(String set, String misses) throws IOException {
    assertThat(problems(set, "bugs"))
        .filteredOn(problem -> found.get(problem).isEmpty())
        .isSubsetOf(misses.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"first", "second"})
  void aRightPairIsDoubtedOnlyOutsideItsWorkload(String set) throws IOException {
    assertThat(problems(set, "right"))
        .filteredOn(problem -> found.get(problem).stream().anyMatch(one -> one.outside.isEmpty()))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Throwing, 2, ONLY_DOUBT, .*",
    "ParseId, 1, ONLY_DOUBT, .*",
    "Snapshot, 1, ONLY_DOUBT, .*null.*",
    "ParseDecimal, 1, ONLY_DOUBT, .-0.*",
    "ChunkedUtf8, 1, DISAGREEMENT, .a..repeat.999.*"
  })
  void eachKindOfMissIsFound(String problem, int strategies, String force, String input) {
    assertThat(found.get(problem))
        .hasSize(strategies)
        .allSatisfy(one -> assertThat(one.force + " " + one.input).matches(force + " " + input));
  }

  @ParameterizedTest
  @CsvSource({
    "ParallelSum, a size above 1.000",
    "Utf8Length, half of a surrogate pair",
    "SequenceEquals, unequal lengths",
    "ToBoolean, a text other than .No.*"
  })
  void whatSetsAnInputApartIsNamed(String problem, String outside) {
    assertThat(found.get(problem))
        .singleElement()
        .extracting(Found::outside)
        .asString()
        .matches(outside);
  }

  @Test
  void everyConditionThatIsPrintedCompiles() throws IOException {
    var calls = new StringBuilder();
    found.forEach(
        (problem, all) ->
            all.stream()
                .filter(one -> one.accepts != null)
                .forEach(
                    one ->
                        calls.append(
                            "class Of%1$s%2$d extends %1$s {{ accepts(problem(), %3$s); }}%n"
                                .formatted(problem, all.indexOf(one), one.accepts))));
    Path source =
        Files.writeString(
            scratch.resolve("Conditions.java"),
            "class Conditions { static <I> void accepts(dev.bakeoff.core.Problem<I, ?> p, java.util.function.Predicate<I> c) {}\n"
                + calls
                + "}");

    assertThat(calls.toString().lines()).hasSizeGreaterThan(25);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    scratch + File.pathSeparator + System.getProperty("java.class.path"),
                    source.toString()))
        .isZero();
  }

  private static List<String> problems(String set, String kind) throws IOException {
    List<Path> sources = sourcesIn(SETS.resolve(set).resolve(kind));
    assertThat(sources).hasSizeGreaterThanOrEqualTo(20);
    return sources.stream().map(EdgeSetsTest::className).toList();
  }

  private static List<Path> sourcesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  private static String className(Path source) {
    return source.getFileName().toString().replace(".java", "");
  }

  /** Searches the problem of each source that it is given, and saves what it finds. */
  static final class Searcher {
    public static void main(String[] args) throws Exception {
      var plan = new CheckPlan(1, Duration.ofSeconds(30), List.of(), null, true, List.of());
      Map<String, Collection<Found>> all = new HashMap<>();
      for (Path source : Stream.of(args).skip(1).map(Path::of).toList()) {
        String name = className(source);
        ProblemProvider provider =
            Class.forName(name).asSubclass(ProblemProvider.class).getConstructor().newInstance();
        ProblemDefinition problem = provider.problem().definition();
        // A search that finds nothing takes all of its steps, so the right pairs get fewer.
        double effort = source.getParent().endsWith("right") ? 0.06 : 1;
        Map<String, Found> found = new HashMap<>();
        EdgeSearch.run(
            problem,
            problem.strategies(),
            plan,
            new EdgeSearch.Request(effort, List.of(), null, null),
            new UserCodeMonitor(() -> 0, ProbeTracer.ofThisJvm()),
            finding -> {
              CheckFailure failure = finding.failure();
              Novelty novelty =
                  requireNonNullElse(failure.origin().novelty(), new Novelty("unconfirmed", null));
              found.put(
                  failure.strategy(),
                  new Found(
                      failure.strategy(),
                      finding.force().name(),
                      failure.origin().text(),
                      novelty.outside(),
                      novelty.accepts()));
            });
        all.put(name, found.values());
      }
      new ObjectMapper().writeValue(new File(args[0]), all);
    }
  }
}
