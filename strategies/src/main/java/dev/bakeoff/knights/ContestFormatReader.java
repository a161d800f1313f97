package dev.bakeoff.knights;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.LineScanner;
import dev.bakeoff.internal.TextInput;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.List;

/** Reads the format of programming contests: N, then the king's {@code x y}, then N knights. */
final class ContestFormatReader {
  private ContestFormatReader() {}

  static Position read(LineScanner lines) throws IOException {
    int count = -1;
    Square king = null;
    var xs = new IntArrayList();
    var ys = new IntArrayList();
    while (lines.next()) {
      String line = lines.text();
      if (SquareParser.words(line).isEmpty()) {
        continue;
      }
      try {
        if (count < 0) {
          count = count(line);
        } else if (king == null) {
          king = SquareParser.parse(line);
        } else {
          Square knight = SquareParser.parse(line);
          if (xs.size() == count) {
            throw new BadInputException("the count is " + count + ", but more knights follow");
          }
          if (knight.equals(king)) {
            throw new BadInputException("the knight at " + knight + " is on the king's square");
          }
          xs.add(knight.x());
          ys.add(knight.y());
        }
      } catch (BadInputException e) {
        throw new BadInputException("line " + lines.number() + ": " + e.getMessage());
      }
    }
    if (count < 0) {
      throw new BadInputException("no position found: the input is empty");
    }
    if (king == null || xs.size() < count) {
      String missing =
          king == null ? "before the king's square" : "after " + xs.size() + " knights";
      throw new BadInputException(
          "line " + lines.number() + ": the count is " + count + ", but the input ends " + missing);
    }
    return Position.checked(king, xs.toIntArray(), ys.toIntArray());
  }

  private static int count(String line) {
    List<String> words = SquareParser.words(line);
    if (words.size() != 1 || !words.get(0).matches("\\d+")) {
      throw new BadInputException(
          "expected JSON or the number of knights, not " + TextInput.quote(line));
    }
    if (words.get(0).length() > 9 || Integer.parseInt(words.get(0)) > PositionReader.MAX_KNIGHTS) {
      throw new BadInputException("the count is above the limit of 20,000,000 knights");
    }
    return Integer.parseInt(words.get(0));
  }
}
