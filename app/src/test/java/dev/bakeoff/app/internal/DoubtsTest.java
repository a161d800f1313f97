package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The edge search, and what the builder can say of inputs, in real JVMs. */
@Tag("slow")
class DoubtsTest {
  private static final String UNSIGNED =
      ".strategy(\"unsigned\", a -> count(Arrays.stream(a).map(Math::abs).toArray()))";

  @TempDir Path folder;

  @Test
  void aDoubtRejectsNothingButFollowsTheWinner() throws IOException {
    Path file = Cli.distinct(folder, UNSIGNED);
    JsonNode report =
        Cli.runAsGiven(
                "compare",
                file,
                Cli.NO_OPTIMISER,
                Cli.UNTOUCHED_HEAP,
                Cli.FULL_SEARCH,
                "--strategy",
                "unsigned",
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0)
            .json();

    String input = report.at("/doubts/0/input").asText();
    assertThat(input).matches("\\[-?(\\d+), -?\\1]");
    assertThat(report.get("rejected")).isEmpty();
    assertThat(report.at("/rankings/0/summary").asText()).contains("unsigned is in doubt", input);
    assertThat(Cli.run("choose", folder, "--format", "json").json().get("reason").asText())
        .containsOnlyOnce("in doubt");
    assertThat(Files.readString(folder.resolve("report.html")))
        .contains("unsigned is in doubt", ".accepts");
  }

  @Test
  void neitherSizesNorARivalsViewHideAnEdgeCase() throws IOException {
    Path file =
        Cli.write(
            folder.resolve("Copy.java"),
            """
            import dev.bakeoff.core.*;
            import java.util.*;

            public class Copy implements ProblemProvider {
              static List<Integer> list(int[] a) { return Arrays.stream(a).boxed().toList(); }
              static List<Integer> abs(int[] a) { return list(Arrays.stream(a).map(Math::abs).toArray()); }

              public Problem<int[], List<Integer>> problem() {
                return Problem.<int[], List<Integer>>named("copy")
                    .workload("w", (n, r) -> r.ints(n, 0, 100).toArray()).sizes(5).pool(8).accepts(a -> true)
                    .reference("list", Copy::list)
                    .strategy("view", a -> new AbstractList<Integer>() {
                      public Integer get(int i) { return a[i + 1]; }
                      public int size() { return a.length; }
                    })
                    .strategy(Contender.of("sized", Copy::abs).sizes(1, 5))
                    .strategy(Contender.of("never", Copy::list).sizes(50, 60))
                    .build();
              }
            }
            """);
    Cli result = Cli.run("verify", file, Cli.FULL_SEARCH, "--format", "json").exits(2);

    assertThat(result.reasons()).isEqualTo(Map.of("view", "threw", "sized", "wrong-answer"));
    assertThat(result.json().get("rejected"))
        .allMatch(rejection -> rejection.get("input").isTextual());
    assertThat(result.err()).contains("never was checked on no input");
  }

  @Test
  void acceptsSettlesItEitherWay() throws IOException {
    String firstOnly = ".strategy(\"small\", a -> a.length > 0 && a[0] > 1000 ? -1 : count(a))";
    Path file =
        Cli.distinct(
            folder, UNSIGNED + firstOnly + ".accepts(a -> Arrays.stream(a).allMatch(v -> v >= 0))");
    Cli result = Cli.run("verify", file, Cli.FULL_SEARCH, "--format", "json").exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("small", "wrong-answer"));
    assertThat(result.json().get("doubts")).isEmpty();
  }

  @Test
  void theSearchSeesLinesLoopsAndWhatSetsAnInputApart() throws IOException {
    String strategies =
        UNSIGNED
            + """
            .strategy("spins", a -> {
              int i = 0;
              while (i < a.length && a.length == 3) { i *= 2; }
              return count(a);
            })
            .strategy("wanders", a -> {
              int x = 1;
              do { x = (x * 5 + 1) & 0x7ffffff; } while (x != 1 && a.length == 1 && a[0] == -7);
              return count(a);
            })
            .strategy("guarded", a -> {
              if (Boolean.getBoolean("fast")) {
                return 0;
              }
              return count(a);
            })
            """;
    JsonNode report =
        Cli.run("verify", Cli.distinct(folder, strategies), "--format", "json").exits(1).json();

    assertThat(report.at("/rejected/0/detail").asText()).contains("the loop at Distinct.java:16");
    assertThat(report.get("rejected")).hasSize(1);
    assertThat(report.get("doubts").findValuesAsText("id")).containsExactly("unsigned");
    assertThat(report.get("coverage"))
        .filteredOn(one -> one.get("id").asText().equals("guarded"))
        .singleElement()
        .satisfies(
            one -> assertThat(one.get("missed").findValuesAsText("line")).containsExactly("26"));
    assertThat(report.at("/doubts/0/outside").asText()).containsAnyOf("negative", "below");

    String accepts = ".accepts(" + report.at("/doubts/0/accepts").asText() + ")";
    JsonNode settled =
        Cli.run("verify", Cli.distinct(folder, UNSIGNED + accepts), "--format", "json")
            .exits(0)
            .json();
    assertThat(settled.get("doubts")).isEmpty();
  }

  @Test
  void whatRunsOutOfStepsIsLeftToTheClock() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
      .accepts(a -> true)
      .strategy("slow", a -> { for (long i = 0; a.length == 1 && a[0] == -7 && i < 30_000_000; ) { i++; } return count(a); })
      .strategy("quits", a -> { if (a.length == 1 && a[0] == -7) { System.exit(3); } return count(a); })
            .strategy("slower", a -> { for (long i = 0; a.length == 1 && a[0] == -7 && i != -1; ) { i += 2; } return count(a); })
      """);

    Cli result = Cli.run("verify", file, Cli.SHORT_TIMEOUT, "--format", "json").exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("slower", "timed-out", "quits", "crashed"));
    assertThat(result.json().get("rejected").findValuesAsText("outside"))
        .containsOnly("a negative number");
  }

  @Test
  void anInputOnWhichTheReferenceHangsIsSkipped() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
            .reference("hangs", a -> { while (a.length > 0 && a[0] < 0) {} return count(a); })
            .strategy("small", a -> a.length > 0 && a[0] == Integer.MAX_VALUE ? -1 : count(a))
            """);
    JsonNode report = Cli.run("verify", file, Cli.FULL_SEARCH, "--format", "json").exits(0).json();

    assertThat(report.get("doubts").findValuesAsText("id")).containsExactly("small");
  }

  @Test
  void aStrategyIsCheckedAndRacedOnlyAtItsSizes() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            ".strategy(Contender.<int[], Integer>of(\"wide\", a -> a[7] * 0 + count(a)).sizes(8, 99))");
    JsonNode report =
        Cli.runAsGiven(
                "compare",
                file,
                Cli.NO_OPTIMISER,
                Cli.UNTOUCHED_HEAP,
                Cli.FULL_SEARCH,
                "--size",
                "4,20",
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0)
            .json();

    assertThat(report.get("rankings"))
        .extracting(ranking -> ranking.get("rows").size())
        .containsExactly(1, 2);
    assertThat(report.get("doubts")).isEmpty();
  }

  @Test
  void anAnswerThatIsRightInAFreshJvmIsPutDownToEarlierCalls() throws IOException {
    Cli result =
        Cli.run(
                "verify",
                KnownCasesTest.CASES.resolve("WeakSudoku.java"),
                "--strategy",
                "leftover-state,no-boxes",
                "--no-edge-search",
                "--format",
                "json")
            .exits(1);

    assertThat(result.reasons())
        .isEqualTo(Map.of("leftover-state", "inconsistent", "no-boxes", "wrong-answer"));
    assertThat(result.out()).contains("depends on earlier calls");
  }
}
