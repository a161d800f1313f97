package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInProblemsTest {
  @TempDir Path folder;

  @Test
  void listsProblemsStrategiesAndWorkloads() {
    assertThat(Cli.run("list").exits(0).out())
        .contains("sudoku", "kings", "swar", "O(n)", "colliding");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "compare sudok | sudoku, knights, kings",
        "compare sudoku --strategy bitmsk | three-pass-map, used-arrays, bitmask, swar, vector",
        "verify knights --workload dense | sparse, crowded, colliding",
        "compare sudoku --size 5 | no size",
        "compare sudoku --budget soon | 90s",
        "compare sudoku --margin 0.05 | 5%",
        "compare sudoku --pool 0 | --pool must be",
        "compare sudoku --prof nope | gc, stack",
        "verify sudoku --input nowhere.txt | nowhere.txt does not exist",
        "verify sudoku --jvm nowhere | has no bin/java",
        "verify sudoku --jvm-arg=-XX:+Nope | Unrecognized VM option",
        "verify Nowhere.java | Nowhere.java does not exist",
        "compair | compare",
        "count sudoku | have no size",
        "count sorting --max-cost fast | n log n",
        "count sorting --workload random~sorted | ascending, descending",
      })
  void mistakesExitTwoAndSayWhatWouldWork(String command, String help) {
    Cli result = Cli.run((Object[]) command.split(" ")).exits(2);

    assertThat(result.err()).contains(help);
    assertThat(result.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  @Tag("slow")
  void theTextbookFallsToAFewKnights(int seed) throws IOException {
    JsonNode rejected =
        Cli.run(
                "verify",
                "knights",
                "--strategy",
                "textbook",
                "--seed",
                seed,
                "--no-edge-search",
                Cli.FULL_SEARCH,
                "--format",
                "json")
            .exits(1)
            .json()
            .at("/rejected/0");

    assertThat(new ObjectMapper().readTree(rejected.get("input").asText()).get("knights"))
        .hasSizeBetween(1, 4);
    assertThat(rejected.get("replay").asText())
        .startsWith("bakeoff verify knights --strategy textbook")
        .contains("--seed " + seed);
  }

  @Test
  @Tag("slow")
  void aBadRecordIsNamedByItsLine() throws IOException {
    Path file =
        Cli.write(folder.resolve("boards.txt"), ".".repeat(81) + "\n" + ".".repeat(80) + "\n");

    assertThat(
            Cli.run("verify", "sudoku", "--strategy", "swar", "--input", file, "--no-edge-search")
                .exits(2)
                .err())
        .contains("boards.txt", "line 2", "80");
  }

  @Test
  @Tag("slow")
  void aRaceIsSavedAndReadsBackTheSame() throws IOException {
    Cli race =
        Cli.run(
                "compare",
                "sudoku",
                "--strategy",
                "used-arrays,swar,vector",
                "--budget",
                "1ms",
                "--out",
                folder,
                "--format",
                "json")
            .exits(0);

    JsonNode ranking = race.json().at("/rankings/0");
    assertThat(ranking.get("size").isNull()).isTrue();
    assertThat(ranking.get("pool").asInt()).isEqualTo(4_096);
    Map<String, Double> allocated = new HashMap<>();
    ranking
        .get("rows")
        .forEach(r -> allocated.put(r.get("id").asText(), r.get("allocatedBytes").asDouble()));
    assertThat(allocated).containsOnlyKeys("used-arrays", "swar", "vector");
    assertThat(allocated.get("swar")).as("the harness allocates nothing").isLessThan(1);
    assertThat(allocated.get("used-arrays")).isBetween(500.0, 2_000.0);
    assertThat(Cli.run("report", folder, "--format", "json").exits(0).out()).isEqualTo(race.out());
    assertThat(Cli.run("report", folder).exits(0).out().lines())
        .isNotEmpty()
        .allMatch(line -> line.length() <= 80);
  }
}
