package dev.bakeoff.app.internal;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolsTest {
  static final String TWO_BOXES =
      "....5..1..4.3..........3..18......2...2.7.....15...........2....2.9.......4......";

  @TempDir Path folder;

  @Test
  void everyPublicSudokuFileGivesItsCounts() throws IOException {
    List<String> rows = Files.readAllLines(Cli.shared("sudoku/expected.tsv"));
    assertThat(rows).hasSize(24);
    for (String row : rows.subList(1, rows.size())) {
      String[] f = row.split("\t", -1);
      List<Object> command =
          new ArrayList<>(
              List.of(
                  "sudoku", Cli.shared("sudoku/files/" + f[0]), "--summary", "--format", "json"));
      Matcher second = Pattern.compile("(\\d) \\((?i)solution|\"(solution)\"").matcher(f[6]);
      if (second.find()) {
        command.addAll(List.of("--column", requireNonNullElse(second.group(1), "solution")));
      }
      int exit = !f[5].equals("0") ? 2 : !f[4].equals("0") ? 1 : 0;
      assertThat(Cli.run(command.toArray()).exits(exit).out().strip())
          .as(row)
          .isEqualTo(
              "{\"boards\":%s,\"valid\":%s,\"invalid\":%s,\"malformed\":%s}"
                  .formatted(f[2], f[3], f[4], f[5]));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"named.jsonl", "positions.jsonl"})
  void everyKnownPositionGivesItsAnswer(String name) throws IOException {
    Path file = Cli.shared("knights/" + name);
    List<String> expected =
        Files.readAllLines(file).stream()
            .map(line -> "{" + line.substring(line.indexOf("\"status\"")))
            .toList();

    assertThat(Cli.run("knights", file, "--format", "json").exits(0).out().lines())
        .isEqualTo(expected);
  }

  @Test
  void oneBoardIsDrawnWithItsClashes() throws IOException {
    Path file = Cli.write(folder.resolve("one.txt"), TWO_BOXES);

    assertThat(Cli.run("sudoku", file).exits(1).out())
        .contains("2 | .  4  . |[3] .  . | .  .  . |")
        .endsWith("  box 2 repeats 3: r2c4, r3c6\n  box 3 repeats 1: r1c8, r3c9\n");
    assertThat(Cli.run("sudoku", file, "--strict").exits(2).out()).contains("line 1: malformed");
  }

  @Test
  void thePictureOfABoardReadsBackAsThatBoard() throws IOException {
    for (String board : List.of(TWO_BOXES, "55" + ".".repeat(79), "123456789" + ".".repeat(72))) {
      String picture = Cli.run("sudoku", Cli.write(folder.resolve("one.txt"), board)).out();

      assertThat(Cli.run("sudoku", Cli.write(folder.resolve("picture.txt"), picture)).out())
          .contains("1 |")
          .isEqualTo(picture);
    }
  }

  @Test
  void manyBoardsAreListedByLineAndTheWorstExitWins() throws IOException {
    Path file =
        Cli.write(
            folder.resolve("many.txt"),
            "55" + ".".repeat(79) + "\n" + ".".repeat(80) + "\n" + ".".repeat(81));

    assertThat(Cli.run("sudoku", file).exits(2).out().lines())
        .containsExactly(
            "line 1: invalid: row 1 repeats 5: r1c1, r1c2; box 1 repeats 5: r1c1, r1c2",
            "line 2: malformed: the board has 80 cells, not 81",
            "3 boards: 1 valid, 1 invalid, 1 malformed");
    assertThat(Cli.run("sudoku", file, "--format", "json").out().lines())
        .contains(
            "{\"line\":2,\"error\":\"the board has 80 cells, not 81\"}",
            "{\"line\":3,\"valid\":true,\"violations\":[]}")
        .anyMatch(
            l ->
                l.contains(
                    "{\"type\":\"row\",\"index\":1,\"value\":5,\"cells\":[{\"row\":1,\"column\":1},"));
  }

  @Test
  void aKingIsDrawnWithAReasonForEachSquare() {
    assertThat(
            Cli.run("knights", "--king", "0,0", "--knights", "-2,-1 -1,-1 -1,0 1,1").exits(0).out())
        .contains(
            "-1 | . [N](N) x  x  .  .",
            "check: the king at [0, 0] is attacked by [-2, -1] and has 1 escape.",
            "[-1, -1] is open: the knight there is undefended",
            "[1, 1] is closed: the knight there is defended by [-1, 0]");
    assertThat(Cli.run("knights", "--king", "0,0.5").exits(2).err())
        .contains("--king: '0.5' is not a whole number");
  }
}
