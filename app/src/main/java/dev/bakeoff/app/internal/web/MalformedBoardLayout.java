package dev.bakeoff.app.internal.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lays out a malformed board as 81 cells, so that the page can show the bad ones in place. It
 * judges nothing: the mended board goes through the reader like any other.
 */
final class MalformedBoardLayout {
  /** What stands between separators, brackets, quotes and frames. */
  private static final Pattern WORD =
      Pattern.compile("[^\\s\\h,;:=|+\\[\\]{}()\"'\\uFEFF\\u2500-\\u257F]+");

  /** A line with fewer digits and dots than this, and not of a row's length, is a title. */
  private static final int LEAST_IN_A_ROW = 5;

  private MalformedBoardLayout() {}

  /**
   * Each is a digit, a dot or the bad text. Empty if the place of any cell is in doubt, as it is
   * when none is bad: the reader then refused the text for its shape.
   */
  static Optional<List<String>> cells(String text) {
    if (text.isBlank()) {
      // Nothing can be lost, so the grid stays open for typing.
      return Optional.of(Collections.nCopies(81, "."));
    }
    List<String> cells = new ArrayList<>();
    for (String line : text.lines().toList()) {
      List<String> found = cellsOfLine(line);
      if (found.size() == 9 || found.size() == 81) {
        cells.addAll(found);
      } else if (line.replaceAll("[^\\d.]", "").length() >= LEAST_IN_A_ROW) {
        return Optional.empty();
      }
      if (cells.size() > 81) {
        return Optional.empty();
      }
    }
    List<String> draft = withDots(cells);
    boolean hasBadCell = draft.stream().anyMatch(cell -> !cell.matches("[1-9.]"));
    return draft.size() == 81 && hasBadCell ? Optional.of(draft) : Optional.empty();
  }

  private static List<String> cellsOfLine(String line) {
    List<String> words = WORD.matcher(line).results().map(MatchResult::group).toList();
    if (line.contains("+") && words.stream().allMatch(word -> word.matches("-+"))) {
      return List.of();
    }
    String[] fields = line.split("[,;\t]", -1);
    if (words.size() < 9 && fields.length == 9) {
      return Stream.of(fields).map(field -> field.isBlank() ? "." : field.strip()).toList();
    }
    List<String> runs = words.stream().filter(word -> symbols(word).size() == 81).toList();
    if (runs.size() == 1) {
      return symbols(runs.get(0));
    }
    // Words may be whole cells, such as 10, but nine words that make 81 symbols are rows.
    List<String> symbols = symbols(String.join("", words));
    boolean wordIsCell = words.size() == 81 || (words.size() == 9 && symbols.size() < 27);
    return wordIsCell ? words : symbols;
  }

  private static List<String> symbols(String word) {
    return word.codePoints().mapToObj(Character::toString).toList();
  }

  /** As for the reader, another mark is the empty cell only if it is common and has no rival. */
  private static List<String> withDots(List<String> cells) {
    boolean usual = cells.contains(".") || cells.contains("0");
    String empty =
        Stream.of("_", "*", "X", "x", "-", "?")
            .filter(mark -> !usual && Collections.frequency(cells, mark) >= 9)
            .findFirst()
            .orElse("0");
    return cells.stream().map(cell -> cell.equals(empty) ? "." : cell).toList();
  }
}
