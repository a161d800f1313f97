package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saved runs that the first release misjudged. Each test fails on that release. */
class MendedVerdictsTest {
  @TempDir Path folder;

  /** Nine forks in format 1, by turns above and below the time by this factor. */
  private static String lane(String id, double nanos, double wobble, int bytes) {
    String[] parts = id.split("@", -1);
    String forks =
        IntStream.range(0, 9)
            .mapToObj(
                round ->
                    """
                    {"round":%d,"seconds":1,"warmup":[],"measured":[{"nanos":%s,"calls":9}],
                     "settled":true,"allocatedBytes":%d}"""
                        .formatted(round, nanos * Math.pow(wobble, round % 2 * 2 - 1), bytes))
            .collect(Collectors.joining(","));
    return """
        {"id":"%s","strategy":"%s","jvm":"17","build":%s,"forks":[%s]}"""
        .formatted(id, parts[0], parts.length > 1 ? '"' + parts[1] + '"' : null, forks);
  }

  private static String lane(String id, double nanos) {
    return lane(id, nanos, 1.001, 0);
  }

  private static String heat(long size, Double copyNanos, String... lanes) {
    return """
        {"problem":"p","workload":"w","size":%d,"mode":"avgt","params":{},"pool":1,"heapBytes":1,
         "paired":true,"copies":%s,"baselineNanos":%s,"lanes":[%s]}"""
        .formatted(size, copyNanos != null, copyNanos, String.join(",", lanes));
  }

  private Path run(double margin, String rejected, String skipped, String... heats)
      throws IOException {
    return Cli.write(
        Files.createTempFile(folder, "run", ".json"),
        """
        {"formatVersion":1,"environment":{"jvmArgs":[]},"seed":1,"margin":%s,"finished":true,
         "findings":{"passed":[],"rejected":[%s],"skipped":[%s],"profiles":[],"notes":[]},
         "heats":[%s]}"""
            .formatted(margin, rejected, skipped, String.join(",", heats)));
  }

  private Path run(String... heats) throws IOException {
    return run(0.05, "", "", heats);
  }

  private static JsonNode report(Path... runs) throws IOException {
    return Cli.run(
            Stream.concat(Stream.of("report", "--format", "json"), Stream.of(runs)).toArray())
        .json();
  }

  @Test
  void aCopyThatHidesTheWorkDoesNotPassAGate() throws IOException {
    Path run = run(heat(1, 99.0, lane("a@new", 102), lane("a@old", 100)));
    assertThat(report(run).at("/changes/0/verdict").asText()).isEqualTo("unresolved");
  }

  @Test
  void mergedPartsKeepTheirVerdicts() throws IOException {
    Path narrow = run(heat(1, null, lane("a", 100, 1, 0), lane("b", 110)));
    Path wide = run(0.2, "", "", heat(2, null, lane("a", 100, 1, 0), lane("b", 110)));
    assertThat(report(narrow, wide).get("rankings").findValuesAsText("verdict"))
        .containsExactly("fastest", "slower", "fastest", "tie");
  }

  @Test
  void whatOnePartRejectsIsRankedInNoOther() throws IOException {
    String rejection =
        """
        {"problem":"p","strategy":"wrong","id":"wrong","reason":"wrong-answer","detail":""}""";
    Path ranks = run(heat(1, null, lane("wrong", 1), lane("right", 9)));
    Path rejects = run(0.05, rejection, "", heat(2, null, lane("right", 9)));
    assertThat(report(ranks, rejects).get("rankings").findValuesAsText("id")).containsOnly("right");
  }

  @Test
  void chooseNamesAStrategyThatWasSkippedAtTheNextSize() throws IOException {
    String skipped =
        """
        {"problem":"p","workload":"w","size":1000,"id":"quick","detail":"too slow"}""";
    Path run =
        run(
            0.05,
            "",
            skipped,
            heat(10, null, lane("quick", 1), lane("sure", 9)),
            heat(1000, null, lane("sure", 900)));
    assertThat(Cli.run("choose", run, "--size", 11).out()).contains("quick");
  }

  @Test
  void chooseDoesNotDenyThatOthersWereMeasured() throws IOException {
    Path run = run(heat(10, null, lane("greedy", 1, 1, 9_000), lane("lean", 9)));
    assertThat(Cli.run("choose", run, "--max-memory", "1kB").out().replace('\n', ' '))
        .contains("Choose lean", "greedy")
        .doesNotContain("nothing else");
  }

  @Test
  void aNoisyPairStandsOnItsOwnForks() throws IOException {
    Path run = run(heat(1, null, lane("a", 100, 1, 0), lane("b", 200), lane("c", 900, 1.1, 0)));
    JsonNode row = report(run).at("/rankings/0/rows/2");
    // The logarithms have a standard error of 0.03349, and t(8) at 0.125% is 4.334.
    assertThat(Math.log(row.get("ratioHigh").asDouble() / row.get("ratio").asDouble()))
        .isCloseTo(0.03349 * 4.334, within(0.001));
  }
}
