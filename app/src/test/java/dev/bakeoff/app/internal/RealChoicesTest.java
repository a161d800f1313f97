package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real forks of one round each, for what needs no timing to be judged. */
@Tag("slow")
class RealChoicesTest {
  @TempDir Path folder;

  private JsonNode race(Object problem, Object... options) throws IOException {
    return Cli.run(
            Stream.concat(
                    Stream.of(
                        "compare",
                        problem,
                        "--budget",
                        "1ms",
                        "--format",
                        "json",
                        "--out",
                        folder.resolve("out")),
                    Stream.of(options))
                .toArray())
        .json();
  }

  private static Path known(String name) {
    return KnownCasesTest.CASES.resolve(name + ".java");
  }

  private static Map<String, Double> column(JsonNode report, String field) {
    Map<String, Double> values = new HashMap<>();
    report
        .at("/rankings/0/rows")
        .forEach(row -> values.put(row.get("id").asText(), row.get(field).asDouble()));
    return values;
  }

  /** The newest other JDK, where CI puts it. */
  private static String newerJdk() {
    String home = System.getenv("BAKEOFF_NEWER_JDK");
    assumeTrue(home != null, "skipped, because BAKEOFF_NEWER_JDK names no JDK 25");
    return home;
  }

  @ParameterizedTest
  @CsvSource({"Maps, 3", "SharedMaps, 3", "Medians, 2", "WindowMaximum, 2", "Garbage, 1"})
  void examplesPass(String name, int strategies) throws IOException {
    Cli cli =
        Cli.run(
            "verify",
            Cli.ROOT.resolve("examples/" + name + ".java"),
            "--size",
            30,
            "--pool",
            200,
            "--no-edge-search",
            "--format",
            "json");

    assertThat(cli.exits(0).json().get("passed")).hasSize(strategies);
  }

  @Test
  void aPrefilledMapIsFreshForEveryCallAndIsNotChargedForIt() throws IOException {
    JsonNode report = race(known("Maps"), "--strategy", "fastutil", "--size", 300);

    assertThat(report.get("notes").toString()).contains("fresh state");
    assertThat(column(report, "retainedBytes").get("fastutil")).isBetween(2_000.0, 10_000.0);
    assertThat(column(report, "allocatedBytes").get("fastutil")).isLessThan(100);
  }

  @Test
  void aThreadThatEndsAndADirectBufferAreCounted() throws IOException {
    Path problem =
        Cli.distinct(
            folder,
            """
        .strategy("elsewhere", a -> {
          var thread = new Thread(() -> System.getProperties().put("kept", new byte[1_000_000]));
          if (timed()) { thread.start(); thread.join(); }
          return count(a) + java.nio.ByteBuffer.allocateDirect(50_000).get(0);
        })""");

    assertThat(column(race(problem, "--strategy", "elsewhere"), "allocatedBytes").get("elsewhere"))
        .isBetween(1_045_000.0, 1_065_000.0);
  }

  @Test
  void aVariantHasItsOwnCompilerAndItsObjectsTheirTrueSize() throws IOException {
    Path problem =
        Cli.write(
            folder.resolve("OffHeap.java"),
            Files.readString(known("OffHeap"))
                .replace("b.get(k.length / 2)", "b.get(k.length instanceof int n ? n / 2 : 0)"));
    assertThat(problem).content().contains("instanceof");
    JsonNode report =
        race(
            problem,
            "--metric",
            "first-call",
            "--variant",
            "z=--jvm '" + newerJdk() + "' --jvm-arg -XX:+UseZGC --jvm-arg --enable-preview");

    assertThat(report.at("/rankings/0/metric").asText()).isEqualTo("first-call");
    assertThat(column(report, "retainedBytes"))
        .containsOnlyKeys("heap@z", "direct@z")
        .allSatisfy((id, bytes) -> assertThat(bytes).isBetween(400_000.0, 401_000.0));
  }

  @Test
  void aVersionOfALibraryThatAnswersOtherwiseIsRejected() throws IOException {
    Cli.write(folder.resolve("one/offset"), "1");
    Cli.write(folder.resolve("two/offset"), "2");
    Path problem =
        Cli.distinct(
            folder,
            ".reference(\"library\", a -> Distinct.class.getResourceAsStream(\"/offset\").readAllBytes()[0] + 0)");
    Cli cli =
        Cli.run(
                "verify",
                problem,
                "--no-edge-search",
                "--strategy",
                "library",
                "--format",
                "json",
                "--variant",
                "v1=-cp " + folder.resolve("one"),
                "--variant",
                "v2=-cp " + folder.resolve("two"))
            .exits(1);

    assertThat(cli.reasons()).isEqualTo(Map.of("library@v2", "wrong-answer"));
    assertThat(cli.out()).contains("answers differently from the variant v1");
  }

  @Test
  void aFileOfOperationsIsDoneOnAStructureOfTheSizeGiven() throws IOException {
    Path problem =
        Cli.write(
            folder.resolve("Room.java"),
            """
            import dev.bakeoff.core.*;
            import java.nio.file.Files;
            public class Room implements ProblemProvider {
              public Problem<String, Integer> problem() {
                return Problem.<String, Integer>named("room").reader(Files::readAllLines)
                    .reference(Contender.stateful("right", size -> size, (size, op) -> size))
                    .strategy(Contender.stateful("wrong", size -> size, (size, op) -> size % 7))
                    .build();
              }
            }""");
    Cli cli =
        Cli.run(
            "verify",
            problem,
            "--input",
            Cli.write(folder.resolve("ops.txt"), "a\nb\n"),
            "--size",
            "6,7",
            "--format",
            "json");
    JsonNode wrong = cli.exits(1).json().at("/rejected/0");
    assertThat(wrong.get("input").asText()).isEqualTo("on a new structure of size 7, [\"a\"]");
    assertThat(wrong.get("replay").asText()).contains("ops.txt --size 7");
  }

  /**
   * One strategy fails as soon as a second thread calls it, so threads need not run at the same
   * moment. Told that it has one core, a child does not wait for them to.
   */
  @Test
  void onlyWhatBearsThreadsIsRankedOnThem() throws IOException {
    Path problem =
        Cli.write(
            folder.resolve("Cell.java"),
            """
            import dev.bakeoff.core.*;
            import java.util.concurrent.atomic.*;
            public class Cell implements ProblemProvider {
              public Problem<Integer, Integer> problem() {
                return Problem.<Integer, Integer>named("cell").workload("w", random -> random.nextInt(9)).pool(64)
                    .reference(Contender.stateful("shared", size -> new AtomicInteger(), AtomicInteger::getAndSet))
                    .strategy(Contender.stateful("confined", size -> ThreadLocal.withInitial(AtomicInteger::new),
                        (cell, x) -> cell.get().getAndSet(x)))
                    .build();
              }
            }""");
    JsonNode report = race(problem, "--threads", "1,2", "--jvm-arg=-XX:ActiveProcessorCount=1");

    assertThat(report.get("rejected").findValuesAsText("reason"))
        .containsExactly("not-thread-safe");
    assertThat(report.get("rankings").findValuesAsText("threads")).containsExactly("1", "2");
    assertThat(report.get("rankings").findValuesAsText("id")).containsOnly("shared");
    assertThat(folder.resolve("out/report.html"))
        .content()
        .contains("Calls a second against threads");
    Cli.run("choose", folder.resolve("out")).exits(2);
    assertThat(Cli.run("choose", folder.resolve("out"), "--threads", 2).exits(0).out())
        .contains("2 threads");
  }

  @Test
  void aPercentileIsThatOfSingleCallsOnAStructureThatIsKeptFromGrowing() throws IOException {
    Path problem =
        Cli.write(
            folder.resolve("Log.java"),
            """
        import dev.bakeoff.core.*;
        import java.util.*;
        public class Log implements ProblemProvider {
          public Problem<Integer, Integer> problem() {
            return Problem.<Integer, Integer>named("log").workload("w", random -> random.nextInt()).pool(200)
              .reference(Contender.stateful("list", size -> new ArrayList<Integer>(), (list, x) -> {
                list.add(x);
                if (list.size() > 200 && System.getProperty("compilerBlackholesEnabled") != null) throw new IllegalStateException();
                if (list.size() % 50 == 0 && list.size() <= 200) Thread.sleep(1);
                return list.size();
              })).build();
          }
        }""");
    JsonNode report = race(problem, "--metric", "p99");

    assertThat(report.get("notes").toString()).contains("keeps growing");
    // One call in fifty sleeps, so this holds however fast the machine is.
    assertThat(column(report, "nanos").get("list")).isGreaterThan(900_000);
  }
}
