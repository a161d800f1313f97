package dev.bakeoff.internal.sudoku;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.BoardReader;
import java.io.IOException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file whose layout is not known beforehand. */
public final class AnyLayoutReader {
  /** A list in braces, or one with None, with the bare dots that Java prints, or a semicolon. */
  private static final Pattern SOURCE_CODE =
      Pattern.compile(
          "\\{\\s*+([{\\d]++\\s*+[,{\\d\"']|([\"'])[^\"']*+\\2\\s*+,)"
              + "|\\[[^{:]*?(None|[\\[,] *+\\. *+[,\\]]|\\] *+;)");

  private AnyLayoutReader() {}

  /**
   * Reports at least one record, or throws.
   *
   * @param boards makes a board from a copy of 81 digits, without the cost of checking them again
   */
  public static void read(
      TextInput input,
      @Nullable String column,
      BoardReader.Listener listener,
      Function<byte[], Board> boards)
      throws IOException {
    var emitter = new BoardEmitter(listener, boards);
    if (input.isJson() && !onlyBeginsLikeJson(input.head())) {
      input.parseJson(true, json -> new JsonBoardReader(json, column, emitter).readAll());
    } else {
      new TextBoardReader(column, emitter).readAll(input.lines());
    }
    if (emitter.count == 0) {
      throw new BadInputException(
          column == null
              ? "no board found: expected 81 cells in a line, nine lines of nine, or JSON"
              : "no board found in column " + TextInput.quote(column));
    }
  }

  /** Source code does, and so does a table without a heading whose first column holds lists. */
  private static boolean onlyBeginsLikeJson(String head) {
    String rest = ListLiteralParser.parse(1, head.strip().lines().findFirst().orElse("")).rest();
    return SOURCE_CODE.matcher(head.strip()).lookingAt()
        || (rest.startsWith(ListLiteralParser.PLACEHOLDER) && rest.strip().length() > 1);
  }
}
