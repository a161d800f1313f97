package dev.bakeoff.sudoku;

import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a file that has one board a line. */
final class BoardLines {
  private BoardLines() {}

  static List<Board> read(Path file) throws IOException {
    List<Board> boards = new ArrayList<>();
    List<String> lines = Files.readAllLines(file);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replace("\uFEFF", "").strip();
      try {
        if (!line.isEmpty()) {
          boards.add(parse(line));
        }
      } catch (BadInputException e) {
        throw new BadInputException("line " + (i + 1) + ": " + e.getMessage());
      }
    }
    return boards;
  }

  static Board parse(String line) {
    if (!line.matches("[0-9.]*")) {
      throw new BadInputException("a cell must be 1 to 9, or . or 0 for empty");
    }
    return Board.of(line.chars().map(c -> c == '.' ? 0 : c - '0').toArray());
  }
}
