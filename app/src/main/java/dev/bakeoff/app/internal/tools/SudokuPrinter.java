package dev.bakeoff.app.internal.tools;

import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.BoardReader;
import dev.bakeoff.sudoku.Violation;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints boards as they are read: a picture for a single one, a line for each bad one of many. */
public final class SudokuPrinter implements BoardReader.Listener {
  /** The totals, as {@code --summary} prints them. */
  public record Counts(long boards, long valid, long invalid, long malformed) {}

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean json;
  private final boolean summaryOnly;
  private long valid;
  private long invalid;
  private long malformed;

  /** The first board, kept back until it is known whether it is the only one. */
  private @Nullable Board firstBoard;

  private long firstBoardLine;

  public SudokuPrinter(PrintWriter out, PrintWriter err, boolean json, boolean summaryOnly) {
    this.out = out;
    this.err = err;
    this.json = json;
    this.summaryOnly = summaryOnly;
  }

  @Override
  public void board(long line, Board board) {
    if (board.isValid()) {
      valid++;
    } else {
      invalid++;
    }
    if (summaryOnly) {
      return;
    }
    if (json) {
      Map<String, Object> answer = new LinkedHashMap<>(Map.of("line", line));
      answer.putAll(AnswerJson.of(board));
      out.println(Json.compact(answer));
    } else if (valid + invalid + malformed == 1) {
      firstBoard = board;
      firstBoardLine = line;
    } else {
      flushFirstBoard();
      list(line, board);
    }
  }

  @Override
  public void malformed(long line, String cause) {
    record Malformed(long line, String error) {}
    flushFirstBoard();
    if (!summaryOnly) {
      out.println(
          json
              ? Json.compact(new Malformed(line, cause))
              : "line " + line + ": malformed: " + cause);
    } else if (malformed == 0) {
      note("The first malformed record is on line " + line + ": " + cause + ".");
    }
    malformed++;
  }

  @Override
  public void note(String sentence) {
    err.println(sentence);
  }

  public void flushFirstBoard() {
    if (firstBoard != null) {
      list(firstBoardLine, firstBoard);
      firstBoard = null;
    }
  }

  public Counts finish() {
    var counts = new Counts(valid + invalid + malformed, valid, invalid, malformed);
    if (firstBoard != null) {
      out.print(picture(firstBoard));
    } else if (json && summaryOnly) {
      out.println(Json.compact(counts));
    } else if (!json && (summaryOnly || counts.boards() > 1)) {
      out.printf(
          "%s: %s valid, %s invalid, %s malformed%n",
          Words.count(counts.boards(), "board"),
          Words.count(valid),
          Words.count(invalid),
          Words.count(malformed));
    }
    return counts;
  }

  private void list(long line, Board board) {
    List<Violation> violations = board.violations();
    if (!violations.isEmpty()) {
      out.println(
          "line "
              + line
              + ": invalid: "
              + violations.stream().map(Violation::toString).collect(Collectors.joining("; ")));
    }
  }

  private static String picture(Board board) {
    List<Violation> violations = board.violations();
    Set<Violation.Cell> clashing = new HashSet<>();
    violations.forEach(violation -> clashing.addAll(violation.cells()));
    String rule = "  +---------+---------+---------+\n";
    var text = new StringBuilder("    1  2  3   4  5  6   7  8  9\n");
    for (int row = 1; row <= 9; row++) {
      text.append(row % 3 == 1 ? rule : "").append(row).append(" |");
      for (int column = 1; column <= 9; column++) {
        int digit = board.digitAt(row - 1, column - 1);
        String cell = clashing.contains(new Violation.Cell(row, column)) ? "[%s]" : " %s ";
        text.append(cell.formatted(digit == 0 ? "." : digit)).append(column % 3 == 0 ? "|" : "");
      }
      text.append('\n');
    }
    text.append(rule);
    if (violations.isEmpty()) {
      return text + "Valid: no digit repeats. That does not mean that it can be solved.\n";
    }
    text.append("Invalid: ")
        .append(Words.count(violations.size(), "violation"))
        .append(", marked [ ].\n");
    violations.forEach(violation -> text.append("  ").append(violation).append('\n'));
    return text.toString();
  }
}
