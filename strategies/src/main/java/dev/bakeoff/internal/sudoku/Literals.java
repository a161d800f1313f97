package dev.bakeoff.internal.sudoku;

import dev.bakeoff.internal.TextInput;
import dev.bakeoff.internal.sudoku.Value.Container;
import dev.bakeoff.internal.sudoku.Value.Draft;
import dev.bakeoff.internal.sudoku.Value.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The boards that a line spells as lists in brackets. No JSON parser takes what Java, Python and
 * NumPy write: any kind of bracket, names of types, bare dots, and spaces for commas.
 *
 * @param rest the line with a {@link #MARK} in place of each board
 */
record Literals(String rest, List<Draft> boards) {
  static final String MARK = "\uFFFC";

  private static final Pattern NOTHING = Pattern.compile("\\b(None|null)\\b");

  /** What stands before the first row of {@code board = [[5, 3} or {@code array([[5, 3}. */
  private static final Pattern CODE =
      Pattern.compile(
          "[^=]{1,80}=[^=]{0,40}?(?=[\\[{(]++\\s*+[^\\s,\\]]{1,11}[, ])"
              + "|[\\p{L}.: ]{1,40}(?=[\\[{(]{2})");

  private static final Pattern QUOTES = Pattern.compile("[\"'\\\\]");
  private static final Pattern WORD = Pattern.compile("(\"+|').*?\\1|\\S+");

  private static boolean mayBeIn(String text) {
    return text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
  }

  static Literals in(long line, String whole) {
    String text = whole.replace(MARK, "\uFFFD");
    if (!mayBeIn(text)) {
      return new Literals(text, List.of());
    }
    List<Draft> boards = new ArrayList<>();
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
        Value value = list.close(text.substring(from, Math.min(i, end)));
        if (value instanceof Draft board && list.start >= copied) {
          boards.add(board);
          rest.append(text, copied, list.start).append(MARK);
          copied = end;
        }
        if (!open.isEmpty()) {
          open.element().nested(value);
        }
        from = end;
      }
    }
    return new Literals(rest.append(text, copied, text.length()).toString(), boards);
  }

  /** For a list that runs over several lines: the line without the code before its first cell. */
  static String fromFirstCell(String line) {
    if (!mayBeIn(line)) {
      return line;
    }
    Matcher code = CODE.matcher(line);
    return withDots(code.lookingAt() ? line.substring(code.end()) : line);
  }

  private static String withDots(String text) {
    return NOTHING.matcher(text).replaceAll(".");
  }

  /** A list whose closing bracket is still to come. */
  private static final class OpenList {
    private final long line;
    private final int start;
    private final List<Value> items = new ArrayList<>();
    private boolean afterList;

    OpenList(long line, int start) {
      this.line = line;
      this.start = start;
    }

    void nested(Value list) {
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

    Value close(String last) {
      if (items.isEmpty()) {
        WORD.matcher(last).results().forEach(word -> item(word.group()));
      } else if (!last.isBlank()) {
        item(last);
      }
      // Beside a board, a few dozen numbers in brackets are more likely moves or counts.
      boolean between = items.size() > Shapes.MAX_ROW && items.size() < Shapes.MIN_BOARD;
      return between ? Container.OBJECT : Shapes.ofList(line, items);
    }

    private void item(String text) {
      String bare = QUOTES.matcher(text).replaceAll("");
      boolean quoted = bare.length() + 2 <= text.length();
      // Nothing between quotes is an empty cell, but nothing between commas is a slip.
      String item = bare.isBlank() && !quoted ? text.strip() + "," : bare.strip();
      add(Shapes.ofText(line, withDots(item), quoted));
    }

    private void add(Value item) {
      if (items.size() < Shapes.MAX_ITEMS) {
        items.add(item instanceof Draft ? Container.BOARDS : item);
      }
    }
  }
}
