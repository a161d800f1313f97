package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bakeoff.knights.Square;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays whole recordings from a file, and looks at every step as a student would see it. */
@Tag("slow")
class PlayerTest {
  /** For each side and each of its steps: what is drawn, and the variables as they are written. */
  private static final String WALK =
      """
      const scrub = document.querySelector('[type=range]');
      const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
      const screen = {top: 0, bottom: innerHeight, right: innerWidth};

      function look(side, step, measure) {
        const all = (selector) => [...side.querySelectorAll(selector)];
        const cells = (has) => all('.board > *').flatMap((cell, i) => has(cell) ? [i] : []);
        const box = (selector) => side.querySelector(selector).getBoundingClientRect();
        const line = side.querySelector('[aria-current]');
        return {
          method: step.method, line: line.textContent, words: all('.caption, .state').map(e => e.textContent).join('\\n'),
          variables: Object.fromEntries(all('.variables > *').map(v => [v.firstChild.textContent, v.lastChild.textContent])),
          here: cells(c => c.matches('.here')), striped: cells(c => c.matches('.attacked')), knights: cells(c => c.textContent === '\\u265E'),
          read: all('.army .done').length,
          bars: all('.bars').map(row => `[${[...row.children].map(bar => bar.title).join(', ')}]`),
          pivots: all('.bars .pivot').map(bar => +bar.title),
          framed: all('.bars:last-child i').flatMap((bar, i) => bar.matches('.here') ? [i] : []),
          inSight: !measure || ['.picture', '.source', '.variables'].every(part => within(box(part), screen))
              && within(box('[aria-current]'), box('.source')) && line.scrollWidth <= line.clientWidth
              && all('.variables dd').every(v => v.textContent.length > 24 || within(v.getBoundingClientRect(), box('.variables'))),
        };
      }

      const sides = document.querySelectorAll('.side');
      const recordings = JSON.parse(document.getElementById('data').text).slice(0, arguments[0]);
      const seen = recordings.map(() => []);
      for (let i = 0; recordings.some(({steps}) => i < steps.length); i++) {
        scrub.value = i;
        scrub.dispatchEvent(new Event('input'));
        // Laying the page out is most of the cost of a step.
        const measure = i % 7 === 0;
        if (measure) document.getElementById('player').scrollIntoView();
        recordings.forEach(({steps}, side) => steps[i] && seen[side].push(look(sides[side], steps[i], measure)));
      }
      return JSON.stringify(seen);
      """;

  private static Browser browser;
  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = Browser.chromium();
  }

  private void play(String problem, String strategies, String input) throws IOException {
    Path file = folder.resolve("player.html");
    Cli.run(
            "explain",
            problem,
            "--strategy",
            strategies,
            "--input",
            Cli.write(folder.resolve("input"), input),
            "--out",
            file)
        .exits(0);
    browser.resize(1366, 650); // What a browser leaves of a screen of 768.
    browser.open(file.toUri().toString());
  }

  /** The steps of each of the first so many sides. */
  private static List<List<JsonNode>> walk(int count) throws IOException {
    List<List<JsonNode>> sides =
        new ObjectMapper()
            .readValue(
                (String) browser.driver.executeScript(WALK, count), new TypeReference<>() {});
    assertThat(sides).hasSize(count).noneMatch(List::isEmpty);
    for (List<JsonNode> steps : sides) {
      for (JsonNode step : steps) {
        assertThat(step.get("inSight").asBoolean()).as("all in sight: %s", step).isTrue();
        assertThat(step.get("words").asText())
            .doesNotContain("lambda$", "undefined", "NaN")
            .doesNotContainPattern("\\b1 (knights|squares)");
      }
    }
    return sides;
  }

  private static List<Integer> cells(JsonNode step, String kind) {
    List<Integer> cells = new ArrayList<>();
    step.get(kind).forEach(cell -> cells.add(cell.asInt()));
    return cells;
  }

  /** The cells of the picture that show these squares, around a king at the origin. */
  private static List<Integer> cellsOf(Collection<Square> squares) {
    return squares.stream()
        .filter(s -> Math.abs(s.x()) <= 4 && Math.abs(s.y()) <= 4)
        .map(s -> 9 * (4 - s.y()) + s.x() + 4)
        .sorted()
        .toList();
  }

  private static List<Square> army(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> i < count - 2 ? new Square(-20 - 3 * i, 9) : new Square(count - i, -3))
        .toList();
  }

  private static String position(int kingX, List<Square> knights) {
    return "{\"king\": [%d, 0], \"knights\": %s}\n".formatted(kingX, knights);
  }

  @ParameterizedTest
  @CsvSource({"'fastutil,eclipse', 3", "hash-map, 2", "neighbours, 22"})
  void picturesOfKnightsShowTheStateAtEveryStep(String strategies, int count) throws IOException {
    List<Square> knights = army(count);
    play("knights", strategies, position(0, knights));

    for (List<JsonNode> steps : walk(strategies.split(",", -1).length)) {
      Set<Square> stored = new HashSet<>();
      Square adding = null;
      for (JsonNode step : steps) {
        String method = step.get("method").asText();
        JsonNode variables = step.get("variables");
        assertThat(cells(step, "knights")).isEqualTo(cellsOf(knights));
        if (method.matches("\\w+Marks.solve") && variables.has("y")) {
          adding = new Square(variables.get("x").asInt(), variables.get("y").asInt());
          assertThat(cells(step, "here")).isEqualTo(cellsOf(List.of(adding)));
        } else if (method.matches("\\w+Marks.solve") && adding != null) {
          stored.add(adding);
        } else if (method.equals("Window.status") && variables.has("i")) {
          int i = variables.get("i").asInt();
          assertThat(cells(step, "here"))
              .isEqualTo(cellsOf(List.of(new Square(i / 3 - 1, i % 3 - 1))));
        } else if (method.equals("Neighbours.near") && variables.has("i")) {
          assertThat(cells(step, "here"))
              .isEqualTo(cellsOf(List.of(knights.get(variables.get("i").asInt()))));
        }
        if (method.startsWith("a lambda")) {
          assertThat(step.get("words").asText()).containsPattern("Now in a lambda|The answer");
          assertThat(variables.path("attacked").asText()).doesNotContainPattern("\\d{5}");
        }
        assertThat(cells(step, "striped")).isEqualTo(cellsOf(stored));
        if (!stored.isEmpty()) {
          assertThat(step.get("words").asText())
              .containsPattern(": " + stored.size() + " squares? stored");
        }
      }
      assertThat(stored.isEmpty()).isEqualTo(strategies.equals("neighbours"));
    }
  }

  @Test
  void aSudokuIsDrawnAsItsMasksAreAndFitsAPhone() throws Exception {
    play("sudoku", "bitmask,used-arrays", "12......934......3" + ".".repeat(63));

    List<List<JsonNode>> sides = walk(2);
    for (int side = 0; side < 2; side++) {
      List<JsonNode> steps = sides.get(side);
      for (JsonNode step : steps) {
        JsonNode at = step.get("variables");
        assertThat(cells(step, "here"))
            .isEqualTo(
                at.has("column")
                    ? List.of(9 * at.get("row").asInt() + at.get("column").asInt())
                    : List.of());
      }
      JsonNode last = steps.get(steps.size() - 1);
      assertThat(last.get("words").asText().replace('\u00b7', '.'))
          .contains("0 12......9 1.3...... 1234.....", "8 ......... ........9 .........");
      assertThat(last.at("/variables/" + (side == 0 ? "seen" : "inBox")).asText())
          .endsWith(side == 0 ? "0]" : "false]]");
    }
    browser.resize(390, 700);
    walk(1);
    browser.resize(320, 700);
    assertThat(browser.where(".side, .side pre, .controls > *", "box.right > 320")).isEmpty();
    Await.until(
        () ->
            browser
                .where("[aria-current]", "box.top > e.parentElement.getBoundingClientRect().bottom")
                .isEmpty(),
        () -> "the current line is out of sight");
  }

  @Test
  void theOtherSudokuPicturesShowTheirVariables() throws IOException {
    play("sudoku", "three-pass-map,swar", "3.......3" + ".".repeat(72));
    List<List<JsonNode>> sides = walk(2);
    for (JsonNode step : sides.get(0)) {
      JsonNode at = step.get("variables");
      if (at.has("counts")) {
        assertThat(step.get("words").asText())
            .contains(
                "  3     "
                    + (at.get("counts").asText().contains("3=")
                        ? at.get("counts").asText().charAt(3)
                        : '\u00b7'));
      }
    }
    for (JsonNode step : sides.get(1)) {
      JsonNode at = step.get("variables");
      if (at.has("c8")) {
        long threes = at.get("c8").asLong() >> 12 & 15;
        assertThat(step.get("words").asText().replace('\u00b7', '0'))
            .contains("column 8 00" + threes + "000000");
        assertThat(cells(step, "here"))
            .isEqualTo(
                IntStream.range(0, at.has("i") ? 9 : 0)
                    .mapToObj(c -> at.get("i").asInt() + c)
                    .toList());
      }
    }
    assertThat(sides)
        .allSatisfy(
            steps ->
                assertThat(steps.get(steps.size() - 1).get("words").asText())
                    .contains("false, which means not valid"));
  }

  @ParameterizedTest
  @CsvSource({"'insertion,merge'", "'quick,three-way'"})
  void barsAreTheArrayAtEveryStep(String strategies) throws IOException {
    play("sorting", strategies, "[4, -1, 3, 3, 0]");
    for (List<JsonNode> steps : walk(2)) {
      for (JsonNode step : steps) {
        JsonNode at = step.get("variables");
        assertThat(step.get("bars"))
            .containsExactlyElementsOf(
                Stream.of("source", "target", "a").filter(at::has).map(at::get).toList());
        if (step.get("line").asText().contains("if (split - from <")) {
          assertThat(cells(step, "pivots"))
              .containsExactly(
                  new ObjectMapper()
                      .readTree(at.get("a").asText())
                      .get(at.get("split").asInt())
                      .asInt());
        }
        JsonNode place = at.has("at") ? at.get("at") : at.get("i");
        if (!step.get("method").asText().equals("Swaps.swap")) {
          assertThat(cells(step, "framed"))
              .isEqualTo(place == null || place.asInt() == 5 ? List.of() : List.of(place.asInt()));
        }
      }
      assertThat(steps.get(steps.size() - 1).at("/bars/0").asText()).isEqualTo("[-1, 0, 3, 3, 4]");
    }
  }

  @Test
  void theStripShowsWhatHasBeenReadForEachKing() throws IOException {
    play("kings", "scan,index", position(0, army(4)) + position(1_000, army(4)));
    List<List<JsonNode>> sides = walk(2);
    int read = 0;
    int king = 0;
    for (JsonNode step : sides.get(0)) {
      JsonNode at = step.get("variables");
      String method = step.get("method").asText();
      if (method.equals("KingsProblem.scan") && at.has("i") && at.get("i").asInt() != king) {
        king++;
        read = 0;
      } else if (method.equals("Neighbours.near") && at.has("i")) {
        read = at.get("i").asInt();
      } else if (step.get("line").asText().contains("return near")) {
        read = 4;
      }
      assertThat(step.get("read").asInt()).isEqualTo(read);
      assertThat(step.get("words").asText()).contains(read + " of 4 read");
    }
    assertThat(List.of(king, read)).containsExactly(1, 4);
    for (JsonNode step : sides.get(1)) {
      JsonNode army = step.at("/variables/army");
      if (!army.isMissingNode()) {
        assertThat(step.get("read").asLong())
            .isEqualTo(army.asText().chars().filter(c -> c == '[').count());
      }
      assertThat(step.get("words").asText()).contains("in the set");
    }
  }

  @Test
  void againstTheLessonsArmyEachKingCostsTheIndexLessThanTheScan() throws IOException {
    List<Square> knights = army(65);
    play("kings", "scan,index", position(0, knights));
    List<List<JsonNode>> sides = walk(2);
    List<JsonNode> scan = sides.get(0);
    List<JsonNode> index = sides.get(1);
    Predicate<JsonNode> ofKing = step -> step.get("words").asText().contains("king 1 of 1");

    assertThat(index.stream().filter(ofKing).count())
        .isPositive()
        .isLessThan(scan.stream().filter(ofKing).count() * 2 / 3);
    assertThat(index.get(index.size() - 1).at("/variables/army").asText())
        .contains("[-20, 9]")
        .doesNotContainPattern("\\d{5}");
    assertThat(cells(scan.get(5), "knights")).isEqualTo(cellsOf(knights));
  }
}
