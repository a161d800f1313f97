package dev.bakeoff.internal.sudoku;

import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.BoardFragment.BoardCandidate;
import dev.bakeoff.internal.sudoku.BoardFragment.Container;
import dev.bakeoff.internal.sudoku.BoardFragment.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the boards that a line of source code spells as list literals. No JSON parser takes what
 * Java, Python and NumPy write: any kind of bracket, names of types, bare dots, and spaces for
 * commas.
 *
 * @param rest the line with a {@link #PLACEHOLDER} in place of each board
 */
record ListLiteralParser(String rest, List<BoardCandidate> boards) {
  static final String PLACEHOLDER = "\uFFFC";

  private static final Pattern NULL_WORD = Pattern.compile("\\b(None|null)\\b");

  /** What stands before the first row of {@code board = [[5, 3} or {@code array([[5, 3}. */
  private static final Pattern CODE =
      Pattern.compile(
          "[^=]{1,80}=[^=]{0,40}?(?=[\\[{(]++\\s*+[^\\s,\\]]{1,11}[, ])"
              + "|[\\p{L}.: ]{1,40}(?=[\\[{(]{2})");

  private static final Pattern QUOTES = Pattern.compile("[\"'\\\\]");
  private static final Pattern WORD = Pattern.compile("(\"+|').*?\\1|\\S+");

  private static boolean hasBracket(String text) {
    return text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
  }

  static ListLiteralParser parse(long line, String whole) {
    String text = whole.replace(PLACEHOLDER, "\uFFFD");
    if (!hasBracket(text)) {
      return new ListLiteralParser(text, List.of());
    }
    List<BoardCandidate> boards = new ArrayList<>();
    var rest = new StringBuilder();
    int copied = 0;
    Deque<OpenList> open = new ArrayDeque<>();
    int from = 0;
    // The end of the line closes every list, so that a board that was cut short is still named.
    for (int i = 0;
        (i < text.length() || !open.isEmpty()) && open.size() <= TextInput.MAX_DEPTH;
        i++) {
      char c = i < text.length() ? text.charAt(i) : ']';
      int end = Math.min(i + 1, text.length());
      if ("[{(".indexOf(c) >= 0) {
        open.push(new OpenList(line, i));
        from = end;
      } else if (c == ',' && !open.isEmpty()) {
        open.element().comma(text.substring(from, i));
        from = end;
      } else if ("]})".indexOf(c) >= 0 && !open.isEmpty()) {
        OpenList list = open.pop();
        BoardFragment value = list.close(text.substring(from, Math.min(i, end)));
        if (value instanceof BoardCandidate board && list.start >= copied) {
          boards.add(board);
          rest.append(text, copied, list.start).append(PLACEHOLDER);
          copied = end;
        }
        if (!open.isEmpty()) {
          open.element().nested(value);
        }
        from = end;
      }
    }
    return new ListLiteralParser(rest.append(text, copied, text.length()).toString(), boards);
  }

  /** For a list that runs over several lines: the line without the code before its first cell. */
  static String fromFirstCell(String line) {
    if (!hasBracket(line)) {
      return line;
    }
    Matcher code = CODE.matcher(line);
    return nullsAsDots(code.lookingAt() ? line.substring(code.end()) : line);
  }

  private static String nullsAsDots(String text) {
    return NULL_WORD.matcher(text).replaceAll(".");
  }

  /** A list whose closing bracket is still to come. */
  private static final class OpenList {
    private final long line;
    private final int start;
    private final List<BoardFragment> items = new ArrayList<>();
    private boolean afterList;

    OpenList(long line, int start) {
      this.line = line;
      this.start = start;
    }

    void nested(BoardFragment list) {
      // In "new int[] {5, 3}" the first brackets belong to the type.
      if (afterList && items.get(items.size() - 1) instanceof Row row && row.cells().size() <= 1) {
        items.remove(items.size() - 1);
      }
      add(list);
      afterList = true;
    }

    void comma(String before) {
      if (!afterList || !before.isBlank()) {
        item(before);
      }
      afterList = false;
    }

    BoardFragment close(String last) {
      if (items.isEmpty()) {
        WORD.matcher(last).results().forEach(word -> item(word.group()));
      } else if (!last.isBlank()) {
        item(last);
      }
      // Beside a board, a few dozen numbers in brackets are more likely moves or counts.
      boolean between =
          items.size() > PieceClassifier.MAX_ROW && items.size() < PieceClassifier.MIN_BOARD;
      return between ? Container.OBJECT : PieceClassifier.ofList(line, items);
    }

    private void item(String text) {
      String bare = QUOTES.matcher(text).replaceAll("");
      boolean quoted = bare.length() + 2 <= text.length();
      // Nothing between quotes is an empty cell, but nothing between commas is a slip.
      String item = bare.isBlank() && !quoted ? text.strip() + "," : bare.strip();
      add(PieceClassifier.ofText(line, nullsAsDots(item), quoted));
    }

    private void add(BoardFragment item) {
      if (items.size() < PieceClassifier.MAX_ITEMS) {
        items.add(item instanceof BoardCandidate ? Container.BOARDS : item);
      }
    }
  }
}
