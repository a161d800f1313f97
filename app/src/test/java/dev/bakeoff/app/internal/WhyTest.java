package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Which line is the costliest does not depend on the machine, where it costs many times as much as
 * the rest.
 */
@Tag("slow")
class WhyTest {
  @TempDir Path folder;

  private static int lineOf(Path file, String code) throws IOException {
    List<String> lines = Files.readAllLines(file);
    return 1
        + IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains(code))
            .findFirst()
            .orElseThrow();
  }

  @Test
  void threePlantedCausesAreNamedSavedAndShaded() throws Exception {
    Path file = Cli.ROOT.resolve("examples/Slow.java");
    JsonNode why =
        Cli.runAsGiven(
                "compare",
                file,
                "--no-edge-search",
                "--strategy",
                "boxing,quadratic,regex",
                "--pool",
                64,
                "--budget",
                "1ms",
                "--why",
                Cli.UNTOUCHED_HEAP,
                "--format",
                "json",
                "--out",
                folder)
            .exits(0)
            .json()
            .get("why");

    Map<String, Integer> costliest = new HashMap<>();
    why.forEach(one -> costliest.put(one.get("id").asText(), one.at("/lines/0/line").asInt()));
    assertThat(costliest)
        .isEqualTo(
            Map.of(
                "boxing",
                lineOf(file, "seen.add(number)"),
                "quadratic",
                lineOf(file, "seen.contains("),
                "regex",
                lineOf(file, "Pattern.compile(")));
    assertThat(why.at("/0/lines/0/file").asText()).isEqualTo("Slow.java");
    assertThat(why.at("/0/allocations").findValuesAsText("type")).contains("java.lang.Integer");
    assertThat(Cli.run("report", folder).exits(0).out())
        .containsPattern("\\d+%  Slow.java:\\d+  if \\(!seen.contains");
    Browser browser = Browser.chromium();
    browser.open(folder.resolve("report.html").toUri().toString());
    assertThat(browser.find(".heat4").getText()).contains("seen.add(number)");
    browser.audit("why");
    browser.resize(390, 700);
    var verdict = browser.find("td.verdict").getRect();
    assertThat(verdict.getX() + verdict.getWidth()).isLessThanOrEqualTo(390);
  }

  @Test
  void eachStrategyGetsItsOwnRecordingAndProfilersTakeOptions() throws Exception {
    Path file = Cli.distinct(folder, "");
    Path out = folder.resolve("out");
    JsonNode profiles =
        Cli.run(
                "compare",
                file,
                "--budget",
                "1ms",
                "--prof",
                "jfr",
                "--prof",
                "stack:lines=3",
                "--format",
                "json",
                "--out",
                out)
            .exits(0)
            .json()
            .get("profiles");

    try (Stream<Path> files = Files.walk(out)) {
      assertThat(files.filter(path -> path.toString().endsWith(".jfr")))
          .singleElement()
          .asString()
          .contains("-stream");
    }
    assertThat(profiles.at("/1/text").asText())
        .contains("RUNNABLE", "java.util")
        .doesNotContain("stack is empty");
  }
}
