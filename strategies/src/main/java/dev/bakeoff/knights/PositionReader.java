package dev.bakeoff.knights;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads positions from JSON, JSON Lines, or the contest form. */
public final class PositionReader {
  static final int MAX_KNIGHTS = 20_000_000;

  private PositionReader() {}

  /**
   * Hands over each position as it is read. It does not close the stream.
   *
   * @throws BadInputException at the first fault, naming its line, or if there is no position
   */
  public static void read(InputStream in, Consumer<Position> each) throws IOException {
    var input = new TextInput(in);
    if (input.isJson()) {
      input.parseJson(false, json -> PositionJsonReader.readAll(json, each));
    } else {
      each.accept(ContestFormatReader.read(input.lines()));
    }
  }

  /**
   * Reads a square written as {@code x,y} or {@code x y}.
   *
   * @throws BadInputException if it is not two whole numbers within the limit
   */
  public static Square square(String text) {
    return SquareParser.parse(text);
  }

  static List<Position> readAll(Path file) throws IOException {
    List<Position> positions = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      read(in, positions::add);
    }
    return positions;
  }
}
