package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looks at the report of a large JMH file as its reader would. */
@Tag("slow")
class ReportPageTest {
  private static final int ROWS = 18;

  private static Browser browser;
  private static String url;

  @BeforeAll
  static void write(@TempDir Path folder) throws IOException {
    var results = new StringJoiner(",", "[", "]");
    for (String type : List.of("Flat", "Nested", "Sparse", "Wide")) {
      for (int row = 1; row <= ROWS; row++) {
        for (int size : type.equals("Wide") ? List.of(10, 100) : List.of(10)) {
          results.add(
              """
              {"benchmark": "p.%s.%s", "mode": "thrpt", "threads": 1, "forks": 1, "params": {"size": "%d"},
               "primaryMetric": {"score": %d, "scoreUnit": "ops/s", "rawData": [[%4$d, %4$d]]}}
              """
                  .formatted(type, name(row), size, 90_000_000 / (3 + row) / size));
        }
      }
    }
    Cli.run(
            "report",
            Cli.write(folder.resolve("many.json"), results.toString()),
            "--out",
            folder.resolve("out"))
        .exits(0);
    url = folder.resolve("out/report.html").toUri().toString();
  }

  private static String name(int row) {
    return "decodeWithMemoryMappedWindowNumber" + row;
  }

  @BeforeEach
  void open() {
    browser = Browser.chromium();
    browser.open(url);
  }

  @Test
  void itOpensWithAChartOfEveryRowAndClipsNoLabel() {
    assertThat(browser.where("figure", "e.checkVisibility() && box.top < 300")).hasSize(1);
    List<String> names = IntStream.rangeClosed(1, ROWS).mapToObj(ReportPageTest::name).toList();
    assertThat(browser.where("#s0 svg text", "true").stream().map(String::valueOf))
        .containsAll(names);
    assertThat(browser.where("#s3 > .pair figcaption li", "true").stream().map(String::valueOf))
        .containsAll(names);
    assertThat(
            browser.where(
                "svg text",
                "(svg => box.left < svg.left - 1 || box.right > svg.right + 1)(e.closest('svg').getBoundingClientRect())"))
        .isEmpty();
  }

  @Test
  void whatHoldsForEveryTableIsSaidOnceAndTimesAreNotCalledThroughput() {
    assertThat(browser.find("main").getDomProperty("textContent"))
        .containsOnlyOnce("rests on an assumption, as")
        .containsOnlyOnce("run JMH with more forks")
        .contains("from throughput")
        .doesNotContain("thrpt");
  }

  @Test
  void onAPhoneEveryFigureIsOnTheScreen() {
    browser.resize(320, 600);
    assertThat(browser.where("th", "e.checkVisibility() && e.textContent.startsWith('ratio')"))
        .hasSize(4);
    assertThat(browser.where("th, td", "e.checkVisibility() && box.right > 320")).isEmpty();
  }

  @Test
  void printShowsWhatIsFoldedAndKeepsTheShading() {
    assertThat(browser.where("table", "!e.checkVisibility()")).isNotEmpty();
    browser.emulate("print", "dark");
    assertThat(browser.where("table", "!e.checkVisibility()")).isEmpty();
    assertThat(browser.where("tr, .warning", "getComputedStyle(e).printColorAdjust !== 'exact'"))
        .isEmpty();
  }
}
