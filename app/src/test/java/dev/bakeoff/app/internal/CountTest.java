package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counted steps, limits on them, and the search for worst cases, in real JVMs. */
@Tag("slow")
class CountTest {
  @TempDir Path folder;

  /** A field of each item of a list, by its workload, id and any other fields that are named. */
  private static Map<String, String> by(JsonNode items, String field, String... keys) {
    Map<String, String> values = new LinkedHashMap<>();
    items.forEach(
        item ->
            values.put(
                Stream.of(keys).map(key -> item.get(key).asText()).collect(Collectors.joining(" ")),
                item.get(field).asText()));
    return values;
  }

  /** The orders of the strategies on each workload, in one line. */
  private static Map<String, String> orders(String problem, String workloads, String effort)
      throws IOException {
    JsonNode report =
        Cli.run("count", problem, "--workload", workloads, "--size=16", effort, "--format=json")
            .exits(0)
            .json();
    assertThat(report.get("doubts")).isEmpty();
    Map<String, String> orders = new LinkedHashMap<>();
    by(report.get("growth"), "order", "workload", "id")
        .forEach(
            (key, order) ->
                orders.merge(key.replaceFirst(" \\S+$", ""), order, (a, b) -> a + ", " + b));
    return orders;
  }

  /** The orders are those of the tables in Sedgewick and Wayne's Algorithms, 2.5, 1.5 and 5.3. */
  @Test
  void theTextbookProblemsGrowAsTheTextbookSays() throws IOException {
    // jdk, insertion, merge, quick, three-way, heap
    assertThat(orders("sorting", "random,nearly-sorted,few-values", "--effort=0.1"))
        .containsEntry("random", "n log n, n^2, n log n, n log n, n log n, n log n")
        .hasEntrySatisfying(
            "nearly-sorted", all -> assertThat(all).endsWith(", n, n log n, n^2, n log n, n log n"))
        .hasEntrySatisfying(
            "few-values", all -> assertThat(all).endsWith(", n^2, n log n, n^2, n, n log n"));
    // The counts of the next two scatter, so they need the sizes that the default effort reaches.
    // quick-find, quick-union, weighted, compressed
    assertThat(orders("union-find", "random,tournament", Cli.FULL_SEARCH))
        .containsEntry("random", "n^2, n^2, n, n")
        .containsEntry("tournament", "n^2, n log n, n log n, n");
    // index-of, brute-force, kmp, horspool, rabin-karp
    assertThat(orders("substring", "letters,repetitive", Cli.FULL_SEARCH))
        .containsEntry("letters", "n, n, n, n, n")
        .containsEntry("repetitive", "n^2, n^2, n, n^2, n");
  }

  @Test
  void aCostThatIsHiddenInTheJdkBreaksAClaimAndALimit() throws IOException {
    Path file =
        Cli.distinct(
            folder,
            """
        .strategy(Contender.<int[], Integer>of("contains", a -> {
          List<Integer> seen = new ArrayList<>();
          for (int x : a) if (!seen.contains(x)) seen.add(x);
          return seen.size();
        }).cost("O(n log n)"))
        .strategy(Contender.<int[], Integer>of("tree", a -> new TreeSet<>(Arrays.stream(a).boxed().toList()).size()).cost("O(n log n)"))
        .strategy("concat", a -> { String s = ""; for (int x : a) s += "."; return count(a); })
        .strategy("threaded", a -> { var task = new java.util.concurrent.FutureTask<>(() -> count(a)); if (a.length > 30) new Thread(task).start(); else task.run(); return task.get(); })
        .strategy("buffer", a -> { System.arraycopy(a, 0, new int[5_000], 0, a.length); return count(a); })
            .strategy("quits", a -> { if (a.length == 4096) System.exit(0); return count(a); })
        """);

    Cli result =
        Cli.run("count", file, "--max-cost", "n log n", "--out", folder, "--format", "json")
            .exits(2);
    JsonNode growth = result.json().get("growth");
    assertThat(by(growth, "order", "id"))
        .isEqualTo(
            Map.of(
                "stream",
                "n",
                "contains",
                "n^2",
                "tree",
                "n log n",
                "concat",
                "n^2",
                "threaded",
                "unclear",
                "quits",
                "unclear",
                "buffer",
                "n"));
    assertThat(by(growth, "claimHolds", "id"))
        .contains(
            Map.entry("contains", "false"), Map.entry("tree", "true"), Map.entry("stream", "null"));
    assertThat(result.reasons())
        .isEqualTo(Map.of("contains", "too-costly", "concat", "too-costly"));
    assertThat(result.json().at("/rejected/0/detail").asText()).contains("grow as n^2", "1,024");
    assertThat(result.err().replace('\n', ' '))
        .contains("other threads", "System.exit", "ArrayIndexOutOfBounds");
    assertThat(Cli.run("report", folder, "--format", "json").exits(1).out())
        .isEqualTo(result.out());
    assertThat(Cli.run("report", folder).out())
        .contains("| contains | n^2     | O(n log n) | NO", "cannot say which is faster");
    assertThat(Cli.run("report", folder, "--format", "csv").out())
        .contains("distinct,random,tree,counted,1024,", "concat,too-costly");
  }

  @Test
  void aStructureHasAMeanAndACostliestOperation() throws IOException {
    Path file =
        Cli.write(
            folder.resolve("Adds.java"),
            """
        import dev.bakeoff.core.*;
        import java.util.*;
        public class Adds implements ProblemProvider {
          public Problem<Integer, Boolean> problem() {
            return Problem.<Integer, Boolean>named("adds")
                .workload("w", (n, random) -> random.nextInt()).sizes(10)
                .reference(Contender.<List<Integer>, Integer, Boolean>stateful("list", n -> new ArrayList<>(), List::add))
                .strategy(Contender.<Deque<Integer>, Integer, Boolean>stateful("deque", n -> new ArrayDeque<>(), Deque::add))
                .build();
          }
        }
        """);

    JsonNode report = Cli.run("count", file, "--format", "json").exits(0).json();

    assertThat(by(report.get("growth"), "order", "id", "metric"))
        .contains(Map.entry("list steps", "1"), Map.entry("list costliest-steps", "n"));
    assertThat(report.at("/doubts/0/accepts").asText())
        .as("it is asked of each operation")
        .isEqualTo("input -> input != null");
  }

  @Test
  void aWorstCaseIsFoundDrawnAndCanBeRunAgain() throws IOException {
    Cli result =
        Cli.runAsGiven(
                "compare",
                "sorting",
                "--strategy",
                "quick,merge",
                "--worst",
                "--size",
                "8,64",
                "--pool",
                "8",
                Cli.NO_OPTIMISER,
                Cli.UNTOUCHED_HEAP,
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0);

    JsonNode worst = result.json().get("worst");
    assertThat(by(worst, "order", "id")).isEqualTo(Map.of("quick", "n^2"));
    assertThat(worst.at("/0/nanos").asDouble()).isPositive();
    assertThat(by(result.json().get("growth"), "countedOrder", "id", "metric"))
        .isEqualTo(Map.of("quick mean", "n log n", "merge mean", "n log n"));
    assertThat(Files.readString(folder.resolve("report.html")))
        .contains("Steps of a call against size", "quick, worst", "Time per call against size");
    assertThat(Cli.run("report", folder).out().replace('\n', ' '))
        .contains("counted steps: n log n for merge and quick", "There may still be one");

    List<String> replay = List.of(worst.at("/0/replay").asText().replace("'", "").split(" "));
    String pattern = replay.get(replay.lastIndexOf("--workload") + 1);
    JsonNode again =
        Cli.run(
                "count",
                "sorting",
                "--strategy",
                "quick",
                "--workload",
                pattern,
                "--size",
                "64",
                "--format",
                "json")
            .exits(0)
            .json();
    assertThat(again.at("/growth/0/order").asText()).isEqualTo("n^2");
  }

  @Test
  void aRegularExpressionFallsToAFragmentOfItself() throws IOException {
    Path file =
        Cli.write(
            folder.resolve("Tags.java"),
            """
        public class Tags {
          static final java.util.regex.Pattern TAG = java.util.regex.Pattern.compile("#[^;]*;");
          public static boolean hasTag(String text) { return TAG.matcher(text).find(); }
        }
        """);

    Cli result =
        Cli.run("verify", file, "--worst", "--max-cost", "n", "--size", "10", "--format", "json")
            .exits(1);

    assertThat(result.reasons()).isEqualTo(Map.of("hasTag", "too-costly"));
    assertThat(result.json().at("/rejected/0/input").asText()).contains("####");
  }
}
