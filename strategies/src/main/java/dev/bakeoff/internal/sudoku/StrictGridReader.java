package dev.bakeoff.internal.sudoku;

import dev.bakeoff.internal.LineScanner;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one board as nine lines of nine cells, and accepts no other layout. */
public final class StrictGridReader {
  private StrictGridReader() {}

  /** Reports exactly one record. */
  public static void read(LineScanner lines, BoardSink sink) throws IOException {
    byte[] digits = new byte[81];
    int rows = 0;
    long first = 1;
    long last = 1;
    while (lines.next()) {
      int[] cells =
          lines.text().codePoints().filter(c -> c != ' ' && c != '\t' && c != ',').toArray();
      if (cells.length == 0) {
        continue;
      }
      last = lines.number();
      first = rows == 0 ? last : first;
      String fault = rows == 9 ? "a board has 9 rows, and this is row 10" : fault(cells, rows + 1);
      if (fault != null) {
        sink.malformed(last, fault);
        return;
      }
      for (int i = 0; i < 9; i++) {
        digits[rows * 9 + i] = (byte) (cells[i] == '.' ? 0 : cells[i] - '0');
      }
      rows++;
    }
    if (rows == 9) {
      sink.board(first, digits);
    } else {
      sink.malformed(last, "a board has 9 rows, and this ends after " + rows);
    }
  }

  private static @Nullable String fault(int[] cells, int row) {
    for (int i = 0; i < cells.length; i++) {
      if (!BoardEmitter.isPlainCell(cells[i])) {
        return BoardEmitter.notACell(row, i + 1, Character.toString(cells[i]));
      }
    }
    return cells.length == 9 ? null : "row " + row + " has " + cells.length + " cells, not 9";
  }
}
