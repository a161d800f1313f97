package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SuitesTest {
  private static final Path KINDS = Cli.ROOT.resolve("app/src/test/resources/suites/Kinds.java");

  @TempDir Path folder;

  private Cli race(Object... args) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "compare",
                    "--budget",
                    "1ms",
                    "--out",
                    folder.resolve("out"),
                    "--format",
                    "json"),
                Stream.of(args))
            .toArray());
  }

  /** Compiled with no annotation processor, as javac does by default from Java 23 on. */
  private Path build(String name, String methods) throws IOException {
    Path source =
        Cli.write(
            folder.resolve(name + "-source/Bench.java"),
            "package p; import org.openjdk.jmh.annotations.*; @State(Scope.Thread) @BenchmarkMode(Mode.SingleShotTime) public class Bench { %s }"
                .formatted(methods));
    Path classes = folder.resolve(name);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()))
        .isZero();
    return classes;
  }

  @Test
  void annotationsKeepTheirMeaning() throws IOException {
    Cli run = race(KINDS, "--param", "size=7", "--jvm-arg=-Dfolder=" + folder).exits(1);
    JsonNode report = run.json();

    assertThat(report.get("rankings"))
        .extracting(
            r ->
                r.at("/rows/0/id").asText()
                    + " "
                    + r.get("mode").asText()
                    + " "
                    + r.get("size")
                    + " "
                    + r.get("params"))
        .containsExactlyInAnyOrder(
            "levels thrpt 7 {}",
            "handOver thrpt null {\"jmh.threads\":\"2\"}",
            "counted ss null {\"jmh.measurementBatchSize\":\"3\"}");
    assertThat(folder.resolve("torn-down-7")).exists();
    assertThat(report.findValues("allocatedBytes"))
        .anySatisfy(bytes -> assertThat(bytes.asDouble()).isCloseTo(2, within(0.1)));
    assertThat(run.reasons()).isEqualTo(Map.of("miscounted", "threw"));
    assertThat(report.get("skipped").toString()).contains("--param name=", "/no/such/java");
    assertThat(run.err()).contains("Plan: 4 benchmarks", "not cross-checked");
    assertThat(Cli.run("report", folder.resolve("out"), "--format", "json").json())
        .isEqualTo(report);
  }

  @Test
  void aBenchmarkThatReturnsAnotherValueIsDoubtedUnlessThatVariesByItself() throws IOException {
    Path classes =
        build(
            "classes",
            """
            int n = 6;
            @Benchmark public long loop() { long sum = 0; for (int i = 1; i <= n; i++) sum += i; return sum; }
            @Benchmark public long formula() { return n * (n + 1L) / 2; }
            @Benchmark public long offByOne() { return n * (n - 1L) / 2; }
            @Benchmark public long clock() { return System.nanoTime(); }
            """);
    JsonNode report =
        Cli.runAsGiven(
                "compare",
                classes,
                Cli.NO_OPTIMISER,
                Cli.UNTOUCHED_HEAP,
                "--budget=1ms",
                "--out",
                folder.resolve("out"),
                "--format=json")
            .exits(0)
            .json();

    assertThat(report.get("doubts"))
        .extracting(
            d ->
                d.get("id").asText()
                    + " "
                    + d.get("actual").asText()
                    + " "
                    + d.get("expected").asText())
        .containsExactly("offByOne 15 21");
  }

  @Test
  void onlyWhatFailsInTheNewBuildAloneFailsTheGate() throws IOException {
    String methods =
        "@Benchmark public void breaks() { %s } @Benchmark public void neverRan() { System.exit(3); } @Benchmark public void mended() { %s }";
    String fail = "throw new IllegalStateException();";
    Cli gate =
        race(
                build("new", methods.formatted(fail, "")),
                "--against",
                build("old", methods.formatted("", fail)),
                "--fail-above",
                "5%")
            .exits(1);

    assertThat(gate.reasons()).isEqualTo(Map.of("breaks@new", "threw"));
    assertThat(gate.json().get("skipped"))
        .extracting(s -> s.get("id").asText() + ": " + s.get("detail").asText().substring(0, 16))
        .containsExactlyInAnyOrder("neverRan: it fails in both", "mended: in the old build");
    assertThat(gate.err()).doesNotContain("loaded the same classes");
    assertThat(Cli.run("report", folder.resolve("out")).out()).startsWith("REJECTED: breaks@new.");
  }

  @Test
  void aSuiteRunsOnItsOwnJmhAndEqualBuildsAreNoted() throws IOException {
    String path =
        build(
                "classes",
                "@Benchmark public void version() { if (!org.openjdk.jmh.util.Version.getPlainVersion().equals(\"1.21\")) throw new Error(); }")
            + File.pathSeparator
            + Cli.ROOT.resolve("app/target/test-jars/jmh-core.jar");
    Cli gate = race("p.Bench", "--class-path", path, "--against", path).exits(0);

    assertThat(gate.json().at("/changes/0/id").asText()).isEqualTo("version");
    assertThat(gate.err()).contains("loaded the same classes");
  }

  @Test
  void shardsMergeAndOneThatIsMissingIsNamed() throws IOException {
    Path file = Cli.distinct(folder, "");
    for (int i = 1; i <= 3; i++) {
      Cli.run(
              "compare",
              file,
              "--size",
              "2,4",
              "--shard",
              i + "/3",
              "--budget",
              "1ms",
              "--out",
              folder.resolve("part" + i))
          .exits(0);
    }

    JsonNode merged =
        Cli.run(
                "report",
                folder.resolve("part1"),
                folder.resolve("part2"),
                folder.resolve("part3"),
                "--format",
                "json")
            .exits(0)
            .json();
    assertThat(merged.get("rankings").findValuesAsText("size")).containsExactly("2", "4");
    assertThat(merged.get("passed")).hasSize(1);
    assertThat(Cli.run("report", folder.resolve("part1"), folder.resolve("part3")).exits(2).err())
        .contains("shard 2/3 is missing");
    assertThat(
            Cli.run("report", folder.resolve("part1"), folder.resolve("part1/results.json"))
                .exits(2)
                .err())
        .contains("given twice");
  }

  @Test
  void whatCannotApplyIsRefused() throws IOException {
    assertThat(race("sudoku", "--include", "a").exits(2).err()).contains("are for JMH benchmarks");
    assertThat(race(KINDS, "--strategy", "a").exits(2).err()).contains("are for problems");
    assertThat(race(KINDS, "--include", "(").exits(2).err())
        .contains("--include '(' is no regular expression");
    assertThat(race("sudoku", "--shard", "0/3").exits(2).err()).contains("I from 1 to N");
    assertThat(race(folder.resolve("none.jar")).exits(2).err()).contains("none.jar does not exist");
    assertThat(race(Cli.write(folder.resolve("text.jar"), "text")).exits(2).err())
        .contains("text.jar cannot be read");
    assertThat(race(Files.createDirectory(folder.resolve("empty"))).exits(2).err())
        .contains("has no @Benchmark method");
  }
}
