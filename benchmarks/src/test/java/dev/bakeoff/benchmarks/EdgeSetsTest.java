package dev.bakeoff.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.SearchTime;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the edge search to the figures in docs/performance.md, on the two sets of problems in
 * {@code baselines/edges}. Each search takes all of its steps, however long they take.
 */
@Tag("slow")
class EdgeSetsTest {
  private static final Path SETS = Path.of("baselines/edges");

  @TempDir static Path scratch;

  /** The problems whose second strategy was found to differ from the reference. */
  private static List<String> doubted;

  @BeforeAll
  static void searchAll() throws Exception {
    List<Path> sources = sourcesIn(SETS);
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
            "-XX:TieredStopAtLevel=1",
            "-D" + SearchTime.UNLIMITED + "=true",
            "-cp",
            scratch + File.pathSeparator + System.getProperty("java.class.path"),
            Searcher.class.getName());
    sources.forEach(source -> command.command().add(className(source)));
    Path output = scratch.resolve("output");
    Process child = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      boolean ended = child.waitFor(15, TimeUnit.MINUTES);
      doubted = Files.readAllLines(output, UTF_8);
      assertThat(ended && child.exitValue() == 0).as("ended well: %s", doubted).isTrue();
    } finally {
      child.destroyForcibly();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "first, JsonNumber ReplaceEach UnpackBits",
    "second, CsvRecord SequenceEquals StemSuffix"
  })
  void everyBugIsFoundButTheKnownMisses(String set, String misses) throws IOException {
    assertThat(problems(set, "bugs"))
        .filteredOn(problem -> !doubted.contains(problem))
        .isSubsetOf(misses.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "first, IntList QueryString",
    "second, BalancedLedger CitationIndex CountGaps DayOfYear IntegerRoot MajorityVote"
        + " ModularPower PostfixValue RomanValue ShortestPaths VersionOrder"
  })
  void noRightPairIsDoubtedButTheKnownOnes(String set, String known) throws IOException {
    assertThat(problems(set, "right")).filteredOn(doubted::contains).isSubsetOf(known.split(" "));
  }

  private static List<String> problems(String set, String kind) throws IOException {
    List<Path> sources = sourcesIn(SETS.resolve(set).resolve(kind));
    assertThat(sources).hasSize(20);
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

  /** Searches each problem that it is given, and prints those in which it finds a difference. */
  static final class Searcher {
    public static void main(String[] classNames) throws ReflectiveOperationException {
      var plan = new CheckPlan(1, Duration.ofSeconds(30), List.of(), null, true, List.of());
      for (String name : classNames) {
        ProblemProvider provider =
            Class.forName(name).asSubclass(ProblemProvider.class).getConstructor().newInstance();
        ProblemDefinition problem = provider.problem().definition();
        List<CheckFailure> found = new ArrayList<>();
        EdgeSearch.run(
            problem,
            problem.strategies(),
            plan,
            EdgeSearch.Start.FIRST,
            new UserCodeMonitor(),
            found::add);
        if (!found.isEmpty()) {
          System.out.println(name);
        }
      }
    }
  }
}
