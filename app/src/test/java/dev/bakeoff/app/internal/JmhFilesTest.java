package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JmhFilesTest {
  private static final Path FILES = Cli.ROOT.resolve("app/src/test/resources/jmh-files");

  @TempDir Path folder;

  private static String result(
      String name, String mode, String params, String unit, Object score, String more) {
    return """
    {"benchmark": "p.Bench.%s", "mode": "%s", "params": {%s},
     "primaryMetric": {"score": %s, "scoreError": "NaN", "scoreUnit": "%s", "rawData": [[%4$s]]},
     "secondaryMetrics": {%s}}"""
        .formatted(name, mode, params, score, unit, more);
  }

  private static String timed(String name, String params, Object nanos) {
    return result(name, "avgt", params, "ns/op", nanos, "");
  }

  private Path file(String... results) throws IOException {
    return Cli.write(
        Files.createTempFile(folder, "jmh", ".json"), "[" + String.join(",", results) + "]");
  }

  private static JsonNode rankings(Object... args) throws IOException {
    return Cli.run(
            Stream.concat(Stream.of("report", "--format", "json"), Stream.of(args)).toArray())
        .exits(0)
        .json()
        .get("rankings");
  }

  @Test
  void everyPublicFileIsReportedWithNoResultLost() throws IOException {
    try (Stream<Path> files = Files.list(Cli.shared("jmh-json/files"))) {
      List<Path> all = files.toList();
      assertThat(all).hasSize(12);
      for (Path file : all) {
        int results = new ObjectMapper().readTree(file.toFile()).size();
        assertThat(rankings(file, "--out", folder).findValues("nanos"))
            .as("%s", file)
            .hasSize(results);
        assertThat(Cli.run("report", file, "--format", "csv").exits(0).out().lines())
            .hasSize(results + 1);
      }
    }
  }

  @Test
  void unitsAreConvertedAndThroughputIsTurnedOver() throws IOException {
    JsonNode rankings =
        rankings(
            file(
                result("ms", "avgt", "", "ms/op", 2, ""),
                result("ns", "avgt", "", "ns/op", 900, ""),
                result("low", "thrpt", "", "ops/s", 5_000, ""),
                result("high", "thrpt", "", "ops/ms", 10, "")));

    assertThat(rankings).hasSize(2);
    assertThat(rankings.findValuesAsText("id")).containsExactly("ns", "ms", "high", "low");
    assertThat(rankings.findValues("nanos"))
        .extracting(JsonNode::asDouble)
        .containsExactly(900.0, 2e6, 1e5, 2e5);
  }

  @Test
  void aThroughputIsThatOfAllItsThreads() throws IOException {
    String four =
        result("a", "thrpt", "", "ops/us", 40, "").replace("\"mode\"", "\"threads\": 4, \"mode\"");
    assertThat(rankings(file(four)).at("/0/rows/0/nanos").asDouble()).isEqualTo(100);
    assertThat(
            rankings(file(four.replace("thrpt", "avgt").replace("ops/us", "ns/op")))
                .at("/0/rows/0/nanos")
                .asDouble())
        .isEqualTo(40);
    Path both = file(four, result("a", "thrpt", "", "ops/us", 20, ""));
    assertThat(Cli.run("choose", both, "--param", "jmh.threads=1").exits(0).out())
        .contains("50.0 ns");
  }

  @Test
  void diffWarnsOfOtherArgumentsAndAnotherVm() throws IOException {
    String on =
        timed("a", "", 1)
            .replace("\"mode\"", "\"vmName\": \"%s\", \"jvmArgs\": [\"%s\"], \"mode\"");
    Path old = file(on.formatted("OpenJDK", "-Xmx1g"));
    assertThat(Cli.run("diff", old, file(on.formatted("Zing", "-Xint"))).err().replace('\n', ' '))
        .contains("Old: OpenJDK. New: Zing.", "Old: -Xmx1g. New: -Xint.");
    assertThat(Cli.run("diff", old, old).err()).isEmpty();
    assertThat(
            rankings(file(on.formatted("OpenJDK", "-Xmx1g"), on.formatted("OpenJDK", "-Xint")))
                .at("/0/warnings/0")
                .asText())
        .contains("different JVM arguments");
  }

  @Test
  void oneForkGivesAnOrderButNoIntervalForASmallGap() throws IOException {
    Path file = file(timed("a", "", 0.00042), timed("b", "", 0.0008));

    assertThat(rankings(file).at("/0/winner").isNull()).isTrue();
    assertThat(rankings(file).at("/0/rows/1/ratioLow").isNull()).isTrue();
    assertThat(Cli.run("report", file).out().replace('\n', ' '))
        .contains("0.000420", "no interval can be given");
  }

  @Test
  void oneForkCallsAGapBeyondTheAllowanceAndSaysSo() throws IOException {
    JsonNode ranking = rankings(FILES.resolve("ops-sec.json")).get(0);
    assertThat(ranking.get("winner").asText()).isEqualTo("quick");
    assertThat(ranking.at("/rows/1/ratio").asDouble()).isCloseTo(9.03, within(0.01));
    assertThat(ranking.get("summary").asText()).contains("rests on an assumption");
    assertThat(ranking.get("warnings").toString()).contains("at most 2 times");

    Cli diff =
        Cli.run(
                "diff",
                FILES.resolve("old-1fork.json"),
                FILES.resolve("new-1fork.json"),
                "--fail-above",
                "5%")
            .exits(1);
    assertThat(diff.out().replace('\n', ' ')).contains("regressed", "rests on an assumption");
  }

  @Test
  void oneWildIterationMakesNoGap() throws IOException {
    Path file =
        file(
            timed("a", "", 100),
            timed("b", "", 480).replace("[[480]]", "[[100, 100, 100, 100, 2000]]"));

    assertThat(rankings(file).at("/0/winner").isNull()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"jmh.txt", "jmh-comma.txt", "jmh.csv"})
  void flatFormatsAreRead(String name) throws IOException {
    JsonNode ranking = rankings(FILES.resolve(name)).get(0);

    assertThat(ranking.get("winner").asText()).isEqualTo("builder");
    assertThat(ranking.get("size").asInt()).isEqualTo(100);
    assertThat(ranking.at("/rows/1/ratio").asDouble()).isCloseTo(2.92, within(0.005));
  }

  @Test
  void semicolonsAndDecimalCommasAreRead() throws IOException {
    String text =
        """
        "Benchmark";"Mode";"Threads";"Samples";"Score";"Score Error (99,9%)";"Unit";"Param: text"
        "a.B.x";"thrpt";2;5;"1,500000";NaN;"ops/us";"p;q"
        "a.B.x:gc.alloc.rate.norm";"thrpt";2;5;"24,000000";NaN;"B/op";"p;q"
        """;
    JsonNode ranking = rankings(Cli.write(folder.resolve("r.scsv"), text)).get(0);

    assertThat(ranking.at("/params/text").asText()).isEqualTo("p;q");
    assertThat(ranking.at("/rows/0/nanos").asDouble()).isCloseTo(1333.3, within(0.1));
    assertThat(ranking.at("/rows/0/allocatedBytes").asDouble()).isEqualTo(24);
    assertThat(
            Cli.run("report", Cli.write(folder.resolve("cut.scsv"), text + "\"a.B.y\";\"thrpt\""))
                .exits(2)
                .err())
        .contains("line 4: it has 2 fields");
  }

  @Test
  void aTableIsFoundInALog() throws IOException {
    String log =
        """
        [info] # Benchmark mode: Average time, time/op
        [info] Benchmark                    (text)  Mode  Cnt   Score    Error  Units
        [info] \u001b[0mB.one                     two words  avgt    5  10.000 ?  0.500  us/op
        [info] B.one:gc.alloc.rate.norm  two words  avgt    5  ? 10??            B/op
        [warn] some other line
        [info] B.two                     two words  avgt       50.000           us/op
        [info] B.rounded                       N/A  avgt    5   0.001 ?  0.001  ms/op
        [info] B.roundedToo                    N/A  avgt    5   0.003 ?  0.002  ms/op
        """;
    JsonNode rankings = rankings(Cli.write(folder.resolve("log"), log));

    assertThat(rankings.at("/0/params/text").asText()).isEqualTo("two words");
    assertThat(rankings.findValuesAsText("winner")).containsExactly("one", "null");
    assertThat(rankings.at("/0/rows/0/allocatedBytes").asText()).isEqualTo("0.0");
    assertThat(rankings.at("/0/rows/1/nanos").asDouble()).isEqualTo(50_000);
    assertThat(
            Cli.run("report", Cli.write(folder.resolve("cut"), log + "[info] B.cut N/A avgt 5 1.0"))
                .exits(2)
                .err())
        .contains("line 9", "cut short");
  }

  @Test
  void aLogGivesFullNamesThreadsAndFailures() throws IOException {
    String log =
        """
        # Threads: 2 threads, will synchronize iterations
        # Benchmark: some.pack.B.one
        # Threads: 1 thread, will synchronize iterations
        # Benchmark: some.pack.B.two
        %s
        Benchmark   Mode  Cnt  Score  Error   Units
        s.p.B.one  thrpt    5  4.000 ? 0.100  ops/us
        """;
    Path old =
        Cli.write(
            folder.resolve("old"),
            log.formatted("") + "s.p.B.two  thrpt    5  4.000 ? 0.100  ops/us");

    assertThat(rankings(old).findValuesAsText("problem")).containsOnly("some.pack.B");
    assertThat(rankings(old).findValuesAsText("nanos")).containsExactly("500.0", "250.0");
    assertThat(
            Cli.run(
                    "diff",
                    old,
                    Cli.write(folder.resolve("new"), log.formatted("<failure>")),
                    "--fail-above",
                    "5%")
                .exits(1)
                .out())
        .contains("REJECTED: two", "line 5");
  }

  @Test
  void aParamCompetesWhereMethodsHaveNoRivals() throws IOException {
    JsonNode report = Cli.run("report", FILES.resolve("flag.json"), "--format", "json").json();

    assertThat(report.get("rankings").findValuesAsText("winner")).containsExactly("true", "true");
    assertThat(report.get("notes").toString()).contains("the values of aligned compete");
  }

  @Test
  void diffGroupsBothFilesAlike() throws IOException {
    Path old = file(timed("get", "\"n\": \"1K\", \"impl\": \"list\"", 10));
    Path now =
        file(
            timed("get", "\"n\": \"1K\", \"impl\": \"list\"", 100),
            timed("get", "\"n\": \"2K\", \"impl\": \"map\"", 5));

    JsonNode changes =
        Cli.run("diff", old, now, "--fail-above", "5%", "--format", "json")
            .exits(1)
            .json()
            .get("changes");
    assertThat(changes)
        .extracting(
            c -> c.get("id").asText() + " " + c.get("size") + " " + c.get("verdict").asText())
        .containsExactlyInAnyOrder("list 1000 regressed", "map 2000 added");
  }

  @Test
  void allocationIsKeptAndNaNIsSurvived() throws IOException {
    Path file =
        file(
            result("dot", "avgt", "", "ns/op", 1, "\"\u00b7gc.alloc.rate.norm\": {\"score\": 24}"),
            result("plain", "avgt", "", "ns/op", 2, "\"gc.alloc.rate.norm\": {\"score\": 48}"),
            result(
                "unknown", "avgt", "", "ns/op", 3, "\"gc.alloc.rate.norm\": {\"score\": \"NaN\"}"),
            timed("broken", "", "\"NaN\""));

    assertThat(rankings(file).findValuesAsText("allocatedBytes"))
        .containsExactly("24.0", "48.0", "null");
    assertThat(Cli.run("report", file).err()).contains("p.Bench.broken");
  }

  @Test
  void paramsSeparateResultsOrCompete() throws IOException {
    List<String> results = new ArrayList<>();
    for (int n : new int[] {10, 100, 1_000, 10_000}) {
      results.add(timed("get", "\"n\": \"" + n + "\", \"impl\": \"list\"", n));
      results.add(timed("get", "\"n\": \"" + n + "\", \"impl\": \"map\"", 30));
    }
    Path file = file(results.toArray(String[]::new));

    JsonNode report = Cli.run("report", file, "--by", "impl", "--format", "json").json();
    assertThat(rankings(file)).isEqualTo(report.get("rankings"));
    assertThat(report.get("rankings"))
        .extracting(r -> r.at("/rows/0/id").asText())
        .containsExactly("list", "map", "map", "map");
    assertThat(report.get("growth").findValuesAsText("order")).containsExactly("n", "1");
    assertThat(
            Cli.run("choose", file, "--by", "impl", "--size", 500, "--format", "json")
                .json()
                .get("strategy")
                .asText())
        .isEqualTo("map");
    assertThat(Cli.run("choose", file, "--by", "n").exits(2).err()).contains("--param", "impl=map");
    assertThat(Cli.run("report", file, "--by", "class").exits(2).err()).contains("names no rivals");
    assertThat(
            Cli.run("report", FILES.resolveSibling("results-v2.json"), "--by", "impl")
                .exits(2)
                .err())
        .contains("name nothing here");
    assertThat(Cli.run("report", file, "--by", "imp").exits(2).err()).contains("impl, n");
    assertThat(Cli.run("report", file, "--size-param", "impl").exits(2).err())
        .contains("not a whole number");
  }

  @Test
  void partsOfASuiteAreNeverRankedTogether() throws IOException {
    JsonNode rankings = rankings(file(timed("a", "", 1)), file(timed("b", "", 2)));

    assertThat(rankings).extracting(ranking -> ranking.get("rows").size()).containsExactly(1, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | is empty",
        "[] | no results",
        "[{\"benchmark\": \"a.b\", \"mo | cut short",
        "{\"name\": 1} | neither a JMH result file",
        "[1, 2] | result 1: it lacks",
        "Benchmark,Mode | line 1: the header lacks the column Score",
        "{nonsense | not valid JSON at line 1",
        "Dear diary | neither a JMH result file",
        "[info] # Benchmark: a.B.c | lacks the table",
        "Benchmark Mode Cnt Score Error Units | no results",
        "{\"formatVersion\": 99} | newer Bakeoff",
        "{\"formatVersion\": 1, \"heats\": [{}]} | missing or damaged",
      })
  void aFileThatIsNoResultSaysWhy(String text, String cause) throws IOException {
    Path file = Cli.write(folder.resolve("bad.json"), text);

    assertThat(Cli.run("report", file).exits(2).err()).contains("bad.json", cause);
  }

  private static String text(Object... args) {
    return Cli.run(args).exits(0).out().replace('\n', ' ');
  }

  @Test
  void theRolesOfAGroupAreShownBesideItsVerdict() throws IOException {
    String roles =
        """
        "read": {"score": 99.99, "scoreUnit": "ops/us"}, "write": {"score": 0.01, "scoreUnit": "ops/us"},
        "gc.count": {"score": 3, "scoreUnit": "counts"}""";
    Path json =
        file(
            result("starves", "thrpt", "", "ops/us", 100, roles),
            result("fair", "thrpt", "", "ops/us", 10, ""));
    Path csv =
        Cli.write(
            folder.resolve("group.csv"),
            "Benchmark,Mode,Score,Unit\np.Bench.starves,thrpt,100.00,ops/us\np.Bench.starves:read,thrpt,99.99,ops/us\np.Bench.starves:write,thrpt,0.01,ops/us");

    for (Path file : List.of(json, csv)) {
      assertThat(text("report", file))
          .contains("a role starves", "Bench.starves (read 100 ops/us, write 0.0100 ops/us)");
    }
  }

  @Test
  void aRunWithoutForksIsWarnedOf() throws IOException {
    String unforked = timed("a", "", 10).replace("\"mode\"", "\"forks\": 0, \"mode\"");

    assertThat(text("report", file(unforked))).contains("p.Bench ran with forks: 0");
    assertThat(text("report", file(timed("a", "", 10)))).doesNotContain("forks: 0");
  }

  @Test
  void oneMethodOnTwoParamsIsOneGrid() throws IOException {
    Path file =
        file(
            IntStream.range(0, 196)
                .mapToObj(
                    i ->
                        timed(
                            "m", "\"a\": \"%d\", \"b\": \"%d\"".formatted(i / 14, i % 14), 100 + i))
                .toArray(String[]::new));

    String text = Cli.run("report", file, "--verbose", "--out", folder).exits(0).out();

    assertThat(text.lines().filter(line -> line.startsWith("|"))).hasSize(16);
    assertThat(text).containsPattern("\\| 13 +\\| 282 \\|.*295 \\|");
    assertThat(folder.resolve("report.html")).content().containsOnlyOnce("<table");
  }

  @Test
  void aRenamedClassIsNamedOnEachSideOfADiff() throws IOException {
    Path old = file(timed("a", "", 10), timed("b", "", 20));
    Path now =
        file(
            timed("a", "", 10).replace("Bench", "Renamed"),
            timed("b", "", 20).replace("Bench", "Renamed"));

    assertThat(Cli.run("diff", old, now).exits(2).err()).contains("p.Renamed.a", "p.Bench.a");
  }
}
