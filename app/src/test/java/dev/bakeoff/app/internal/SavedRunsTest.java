package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.io.ResultReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedRunsTest {
  /** A real run of kings in format version 1. It must open in every later release. */
  private static final Path SAMPLE = Cli.ROOT.resolve("app/src/test/resources/results-v1.json");

  @TempDir Path folder;

  @Test
  void formatVersionOneOpensWhole() throws IOException {
    JsonNode report =
        Cli.run("report", SAMPLE, "--format", "json", "--out", folder).exits(0).json();

    assertThat(report.at("/crossovers/0/size").asInt()).isEqualTo(27);
    assertThat(report.get("rankings").findValuesAsText("winner"))
        .containsExactly("scan", "scan", "null", "index", "index");
    // Saved again, it is in today's format, and has lost no iteration.
    var json = new ObjectMapper();
    JsonNode migrated = json.readTree(folder.resolve("results.json").toFile());
    for (String field : List.of("warmup", "measured")) {
      assertThat(migrated.findValues(field))
          .isEqualTo(json.readTree(SAMPLE.toFile()).findValues(field));
    }
    assertThat(Cli.run("report", folder, "--format", "json").json()).isEqualTo(report);
  }

  @Test
  void formatVersionTwoOpensWhole() throws IOException {
    Path sample = SAMPLE.resolveSibling("results-v2.json");
    JsonNode row =
        Cli.run("report", sample, "--format", "json", "--out", folder)
            .exits(0)
            .json()
            .at("/rankings/0/rows/1");

    assertThat(row.get("verdict").asText()).isEqualTo("slower");
    assertThat(row.get("ratio").asDouble()).isCloseTo(1.10738, within(1e-5));
    assertThat(row.get("ratioLow").asDouble()).isCloseTo(1.07727, within(1e-5));
    var json = new ObjectMapper();
    JsonNode migrated = json.readTree(folder.resolve("results.json").toFile()).get("samples");
    for (JsonNode saved : migrated.findParents("subject")) {
      var fork = (ObjectNode) saved;
      fork.set("subject", fork.get("subject").get("name"));
      fork.set("fault", fork.remove("failure"));
    }
    assertThat(migrated).isEqualTo(json.readTree(sample.toFile()).get("samples"));
  }

  /** A gate of JMH benchmarks, of which one fails in both builds and one in the old. */
  @Test
  void formatVersionThreeOpensWhole() throws IOException {
    Path sample = SAMPLE.resolveSibling("results-v3.json");
    JsonNode report =
        Cli.run("report", sample, "--format", "json", "--out", folder).exits(0).json();
    assertThat(report.get("changes").findValuesAsText("verdict")).containsExactly("improved");
    assertThat(report.get("skipped").findValuesAsText("id")).containsExactly("broken", "oldBroken");
    var json = new ObjectMapper();
    assertThat(json.readTree(folder.resolve("results.json").toFile()))
        .isEqualTo(json.readTree(sample.toFile()));
  }

  @Test
  void ourJmhFileReadsBackInTheSameOrder() throws IOException {
    new ResultFolder(folder)
        .save(ResultReader.read(List.of(SAMPLE), BenchmarkGrouping.Options.NONE).get(0));

    JsonNode ours = Cli.run("report", SAMPLE, "--format", "json").json().get("rankings");
    JsonNode theirs =
        Cli.run("report", folder.resolve("jmh.json"), "--format", "json")
            .exits(0)
            .json()
            .get("rankings");
    for (String field : List.of("workload", "size", "id", "nanos", "forks")) {
      assertThat(theirs.findValues(field)).isEqualTo(ours.findValues(field));
    }
  }

  @Test
  void chooseExitsOneWhenNothingFits() {
    assertThat(Cli.run("choose", SAMPLE, "--size", 500).exits(0).out()).startsWith("Choose index.");
    assertThat(Cli.run("choose", SAMPLE, "--size", 500, "--max-memory", "100kB").exits(0).out())
        .startsWith("Choose scan.");
    Cli.run("choose", SAMPLE, "--max-memory", "1").exits(1);
    assertThat(Cli.run("choose", SAMPLE, "--workload", "dense").exits(2).err()).contains("sparse");
  }

  private Path edited(String from, String to) throws IOException {
    return Cli.write(
        Files.createTempFile(folder, "run", ".json"),
        Files.readString(SAMPLE).replaceAll(from, to));
  }

  @Test
  void diffFailsOnlyAsItIsAskedTo() throws IOException {
    Path tenTimesSlower = edited("(\"nanos\":[\\d.]+)(?=,)", "$1E1");

    Cli.run("diff", SAMPLE, tenTimesSlower).exits(0);
    Cli.run("diff", SAMPLE, tenTimesSlower, "--fail-above", "5%").exits(1);
    assertThat(
            Cli.run("diff", SAMPLE, SAMPLE, "--fail-above", "5%").exits(0).out().replace('\n', ' '))
        .contains("cannot be excluded");
    Cli.run("diff", SAMPLE, SAMPLE, "--fail-above", "5%", "--fail-unresolved").exits(1);
    assertThat(Cli.run("diff", SAMPLE, edited("\"cores\":2", "\"cores\":8")).err())
        .contains("the machine or the JVM differs");
    assertThat(Cli.run("diff", SAMPLE, edited("kings", "queens")).exits(2).err())
        .contains("nothing was compared");
  }

  @Test
  @Tag("slow")
  void namesStayTextInEveryFormatAndTheReportLoadsNothing() throws IOException {
    Path hostile =
        Cli.write(
            folder.resolve("names.json"),
            Files.readString(SAMPLE)
                .replace("\"scan\"", "\"<script>\"")
                .replace("\"index\"", "\"=1+1\""));

    assertThat(Cli.run("report", hostile, "--format", "csv").out())
        .contains(",'=1+1,")
        .doesNotContain(",=1+1");
    assertThat(Cli.run("report", hostile, "--format", "markdown").out())
        .contains("&lt;script&gt;")
        .doesNotContain("<script");
    Cli.run("report", hostile, "--out", folder.resolve("hostile")).exits(0);
    Cli.run("report", SAMPLE, "--out", folder.resolve("plain")).exits(0);
    Browser browser = Browser.chromium();
    String url = folder.resolve("hostile/report.html").toUri().toString();
    browser.open(url);
    assertThat(browser.requests()).containsExactly(url);
    assertThat(browser.all("script")).isEmpty();
    assertThat(browser.find(".pick").getText())
        .contains("<script> is fastest below", "=1+1 above it");
    browser.open(folder.resolve("plain/report.html").toUri().toString());
    browser.audit("report");
  }
}
