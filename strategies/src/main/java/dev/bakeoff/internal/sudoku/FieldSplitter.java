package dev.bakeoff.internal.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Splits a line of a table, whichever delimiter it uses. */
final class FieldSplitter {
  private static final String DELIMITERS = "\t;,|:";
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private FieldSplitter() {}

  /** The first of tab, semicolon, comma, bar and colon that stands outside quotes, else a space. */
  static char delimiter(String line) {
    int best = DELIMITERS.length();
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      quoted ^= line.charAt(i) == '"';
      int rank = quoted ? -1 : DELIMITERS.indexOf(line.charAt(i));
      best = rank < 0 ? best : Math.min(best, rank);
    }
    return best < DELIMITERS.length() ? DELIMITERS.charAt(best) : ' ';
  }

  /** The fields without their quotes and padding. Empty ones are kept, except between spaces. */
  static List<String> split(String line, char delimiter) {
    if (delimiter == ' ') {
      return List.of(SPACES.split(line.replace("\"", "").strip(), -1));
    }
    List<String> fields = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int i = 0; i <= line.length(); i++) {
      if (i == line.length() || (line.charAt(i) == delimiter && !quoted)) {
        fields.add(line.substring(start, i).replace("\"", "").strip());
        start = i + 1;
      } else {
        quoted ^= line.charAt(i) == '"';
      }
    }
    return fields;
  }
}
