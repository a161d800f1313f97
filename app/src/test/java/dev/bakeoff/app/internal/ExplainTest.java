package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.SudokuProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

@Tag("slow")
class ExplainTest {
  @TempDir Path folder;

  private JsonNode explain(Object... args) throws IOException {
    Path file = folder.resolve("player.html");
    Cli.run(Stream.concat(Stream.of("explain", "--out", file), Stream.of(args)).toArray()).exits(0);
    Matcher data = Pattern.compile("id=\"data\">(.*?)</script>").matcher(Files.readString(file));
    assertThat(data.find()).isTrue();
    return new ObjectMapper().readTree(data.group(1));
  }

  private static Map<String, String> lastValues(JsonNode recording) {
    Map<String, String> values = new HashMap<>();
    for (JsonNode step : recording.get("steps")) {
      step.get("changes").properties().stream()
          .filter(change -> !change.getValue().isNull())
          .forEach(change -> values.put(change.getKey(), change.getValue().get("text").asText()));
    }
    return values;
  }

  @Test
  void aRecordingEndsAsADirectCallDoes() throws Exception {
    ProblemDefinition problem = new SudokuProblem().problem().definition();
    var board = (Board) new InputSet("puzzle", null, null).generate(problem, 1, 0);
    int[] masks = new int[27];
    for (int i = 0; i < 81; i++) {
      for (int unit : new int[] {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3}) {
        masks[unit] |= (1 << board.digitAt(i / 9, i % 9)) & ~1;
      }
    }

    JsonNode recording = explain("sudoku", "--strategy", "bitmask").get(0);

    assertThat(recording.get("answer").asText())
        .isEqualTo(problem.strategy("bitmask").solver().solve("", board).toString());
    assertThat(lastValues(recording))
        .containsEntry("seen", Arrays.toString(masks))
        .containsEntry("board", board.toString());
    assertThat(recording.get("cut").isNull()).isTrue();
    assertThat(recording.at("/sources/0/text").asText())
        .isEqualTo(
            Files.readString(
                Cli.ROOT.resolve("strategies/src/main/java/dev/bakeoff/sudoku/Bitmask.java")));
  }

  @Test
  void aUsersOwnStrategyPlaysOfflineAndAHangIsCutShort() throws Exception {
    Path file =
        Cli.distinct(
            folder,
            """
            .strategy("bit-set", a -> {
              var seen = new BitSet(); // </script><script>alert(1)
              for (int v : a) seen.set(v);
              return seen.cardinality();
            })
            .strategy("loops", a -> {
              int spins = 0;
              while (spins >= 0)
                Thread.sleep(spins = (spins + 1) % 7);
              return 0;
            })
            """);

    JsonNode recordings = explain(file, "--strategy", "bit-set,loops", "--max-steps", 40);

    int distinct = lastValues(recordings.get(0)).get("seen").split(",", -1).length;
    assertThat(recordings.at("/0/answer").asInt()).isEqualTo(distinct);
    assertThat(recordings.at("/0/steps")).as("a step for each of six turns of the loop").hasSize(9);
    assertThat(recordings.at("/1/steps")).hasSize(40);
    assertThat(recordings.at("/1/answer").isNull()).isTrue();
    Browser browser = Browser.chromium();
    String url = folder.resolve("player.html").toUri().toString();
    browser.open(url);
    assertThat(browser.requests()).containsExactly(url);
    assertThat(browser.find("[aria-current]").getText()).contains("new BitSet(); // </script>");
    browser.find("input[type=range]").sendKeys(Keys.END);
    browser.awaitText(".side:first-child .caption", "The answer: " + distinct);
    browser.awaitText(".side:last-child .caption", "Cut short at the limit of 40 steps");
    browser.audit("player");
  }

  @Test
  void aPlainMethodShowsItsFieldsAndNoGeneratedCodeAndAToStringThatChangesItIsToldOf()
      throws IOException {
    Path file =
        Cli.write(
            folder.resolve("Pile.java"),
            """
        import java.util.*;

        public class Pile {
          static class Drained {
            int left = 3;
            public String toString() { return "" + left--; }
          }

          int total;

          public int add(int n) {
            for (int i = 0; i < n; i++) total += i;
            var drained = new Drained();
            return drained.left;
          }
        }
        """);

    JsonNode recording = explain(file + "::add", "--args", "n -> 3").get(0);

    assertThat(recording.get("sources").findValuesAsText("name")).containsExactly("Pile.java");
    assertThat(lastValues(recording)).containsEntry("this", "Pile[total=3]");
    assertThat(recording.get("answer").asText()).startsWith("2, but 3 when");
  }

  @ParameterizedTest
  @CsvSource({"bitmask, sudoku", "packing, knights", "no-table, knights"})
  void anExerciseCompilesAndIsNotYetRight(String exercise, String problem) throws IOException {
    Cli graded =
        Cli.run(
            "verify",
            problem,
            "--entry",
            Cli.ROOT.resolve("exercises/" + exercise),
            "--strategy",
            "Solution.java",
            "--no-edge-search",
            "--pool",
            16,
            "--format",
            "json");

    assertThat(graded.exits(1).reasons()).isEqualTo(Map.of("Solution.java", "wrong-answer"));
  }
}
