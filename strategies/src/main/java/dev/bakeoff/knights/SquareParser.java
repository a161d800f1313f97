package dev.bakeoff.knights;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import java.util.ArrayList;
import java.util.List;

/** Reads squares and their coordinates from text. */
final class SquareParser {
  private SquareParser() {}

  static Square parse(String text) {
    List<String> words = words(text);
    if (words.size() != 2) {
      throw new BadInputException(TextInput.quote(text) + " is not a square: expected x and y");
    }
    return new Square(coordinate(words.get(0)), coordinate(words.get(1)));
  }

  static int coordinate(String text) {
    try {
      long value =
          Long.parseLong(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
      if (value >= -Position.LIMIT && value <= Position.LIMIT) {
        return (int) value;
      }
    } catch (NumberFormatException e) {
      if (!text.matches("[-+]?\\d+(\\.0)?")) {
        throw new BadInputException(TextInput.quote(text) + " is not a whole number");
      }
    }
    throw new BadInputException(
        TextInput.quote(text) + " is out of range: the limit is +-1,000,000,000");
  }

  static List<String> words(String line) {
    List<String> words = new ArrayList<>(2);
    int start = 0;
    for (int i = 0; i <= line.length(); i++) {
      if (i == line.length() || " \t,;\"".indexOf(line.charAt(i)) >= 0) {
        if (i > start) {
          words.add(line.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words;
  }
}
