package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class OwnCodeTest {
  /** Fetched by the build. */
  private static final Path JARS = Cli.ROOT.resolve("app/target/test-jars");

  @TempDir Path folder;

  @Test
  void aStarterRunsAsItIsAndIsNeverOverwritten() {
    Cli.run("new", folder.resolve("a folder/word-count")).exits(0);

    assertThat(Cli.run("verify", folder.resolve("a folder/WordCount.java")).exits(0).out())
        .contains("word-count: 2 strategies passed");
    assertThat(Cli.run("new", folder.resolve("a folder/WordCount")).exits(2).err())
        .contains("exists");
    assertThat(Cli.run("new", folder.resolve("Problem")).exits(2).err()).contains("another name");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1251"})
  void aFileMayHaveAPackageNestedClassesAndAnyComments(String encoding) throws IOException {
    Path file = folder.resolve("Boxes.java");
    Files.writeString(
        file,
        """
        package my.bench; // сравнение
        import dev.bakeoff.core.*;
        public class Outer implements ProblemProvider {
          static class Box { final int[] v; Box(int[] v) { this.v = v; } }
          public Problem<Box, Box> problem() {
            return Problem.<Box, Box>named("boxes")
                .workload("w", r -> new Box(r.ints(3).toArray()))
                .reference("same", b -> b)
                .strategy("clone", b -> new Box(b.v.clone()))
                .build();
          }
        }
        """,
        Charset.forName(encoding));

    assertThat(Cli.run("verify", file, "--no-edge-search").exits(0).out())
        .contains("2 strategies passed");
  }

  @Test
  void compileErrorsAreJavacsOwn() throws IOException {
    Path file = Cli.distinct(folder, ".strategy(\"typo\", a -> a.lenght)");

    assertThat(Cli.run("compare", file).exits(2).err())
        .contains("Distinct.java:14: error: cannot find symbol", "a.lenght", "^");
  }

  @Test
  void theUsersLibrariesAreTheOnesThatRun() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("old-libraries", a -> {
              if (Boolean.getBoolean("libraries.checked")) return count(a);
              String fastutil = it.unimi.dsi.fastutil.ints.IntOpenHashSet.class.getResource("IntOpenHashSet.class").toString();
              String jackson = new com.fasterxml.jackson.databind.ObjectMapper().version().toString();
              // This class came with Jackson 2.15, so only the kit's jar could supply it.
              Object newer = Distinct.class.getResource("/com/fasterxml/jackson/core/StreamReadConstraints.class");
              if (!fastutil.contains("test-jars") || !jackson.startsWith("2.12") || newer != null) throw new Error(fastutil + jackson + newer);
              System.setProperty("libraries.checked", "true");
              return count(a);
            })
            """);

    Cli.run(
            "compare",
            file,
            "--class-path",
            JARS + "/*",
            "--strategy",
            "old-libraries",
            "--budget",
            "1ms",
            "--out",
            folder)
        .exits(0);
    Cli.run("verify", file, "--no-edge-search").exits(1);
  }

  @Test
  void preparedStrategiesShowWhatTheyRetain() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            ".strategy(\"table\", a -> new long[1000], (table, a) -> count(a)).copy(int[]::clone)");
    JsonNode ranking =
        Cli.run(
                "compare",
                file,
                "--strategy",
                "table",
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0)
            .json()
            .at("/rankings/0");

    assertThat(ranking.at("/rows/0/retainedBytes").asLong()).isBetween(8_000L, 8_024L);
    assertThat(ranking.get("copyNanos").asDouble()).isPositive();
  }

  @Test
  void eachJvmIsARow() throws IOException {
    String home = System.getProperty("java.home");
    String version = System.getProperty("java.version");
    JsonNode report =
        Cli.run(
                "compare",
                Cli.distinct(folder, ""),
                "--jvm",
                home,
                "--jvm",
                home,
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0)
            .json();

    assertThat(report.get("passed")).hasSize(2);
    assertThat(report.at("/rankings/0/rows").findValuesAsText("id"))
        .containsExactlyInAnyOrder("stream@" + version, "stream@" + version + "#2");
  }

  @Test
  void entriesWithOneClassNameAreGradedApart() throws IOException {
    String solution =
        """
        import dev.bakeoff.core.Strategy;
        import dev.bakeoff.sudoku.Board;
        public class Solution implements Strategy<Board, Boolean> {
          public Boolean solve(Board b) {
            var seen = new java.util.HashSet<String>();
            for (int r = 0; r < 9; r++) for (int c = 0; c < 9; c++) {
              int d = b.digitAt(r, c);
              if (d > 0 && !(seen.add(d + "r" + r) && seen.add(d + "c" + c) && seen.add(d + "b" + (%s)))) return false;
            }
            return true;
          }
        }
        """;
    Cli.write(folder.resolve("ada.java"), solution.formatted("r / 3 * 3 + c / 3"));
    Cli.write(folder.resolve("=box.java"), solution.formatted("r / 3 + c / 3"));
    Cli.write(folder.resolve("team/src/Solution.java"), solution.formatted("Boxes.of(r, c)"));
    Cli.write(
        folder.resolve("team/src/Boxes.java"),
        "class Boxes { static int of(int r, int c) { return r / 3 * 3 + c / 3; } }");
    Cli.write(folder.resolve("typo.java"), solution.formatted("r +"));
    Cli.write(folder.resolve("plain.java"), "public class Solution {}");
    Cli.write(folder.resolve("notes.txt"), "not an entry");

    String csv =
        Cli.run(
                "verify",
                "sudoku",
                "--strategy",
                "swar",
                "--entry",
                folder,
                "--pool",
                64,
                "--no-edge-search",
                Cli.FULL_SEARCH,
                "--format",
                "csv")
            .exits(1)
            .out();

    assertThat(csv.lines().skip(1).map(line -> line.split(",", -1)).map(f -> f[1] + " " + f[2]))
        .containsExactlyInAnyOrder(
            "swar passed",
            "ada.java passed",
            "team passed",
            "'=box.java wrong-answer",
            "typo.java did-not-compile",
            "plain.java did-not-compile");
    assertThat(csv)
        .as("a board of two digits")
        .containsPattern("wrong-answer,,\\.*\\d\\.*\\d\\.*,");
  }

  @ParameterizedTest
  @CsvSource({"Sorting, 3", "Lookups, 3", "Splitting, 3", "ThirdParty, 6"})
  void examplesPassAndStayShort(String name, int strategies) throws IOException {
    Path example = Cli.ROOT.resolve("examples/" + name + ".java");
    List<Object> command =
        new ArrayList<>(List.of("verify", example, "--pool", 20, "--format", "json"));
    if (name.equals("Splitting")) {
      command.addAll(List.of("--input", Cli.ROOT.resolve("LICENSE")));
    } else if (!name.equals("ThirdParty")) {
      command.addAll(List.of("--size", 100));
    } else {
      command.addAll(List.of("--class-path", JARS.resolve("leetcode-in-java.jar")));
    }

    assertThat(Cli.run(command.toArray()).exits(0).json().get("passed")).hasSize(strategies);
    assertThat(Files.readAllLines(example)).hasSizeLessThan(60);
  }
}
