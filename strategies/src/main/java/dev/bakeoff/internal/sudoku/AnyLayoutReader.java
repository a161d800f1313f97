package dev.bakeoff.internal.sudoku;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.internal.TextInput;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads boards from a file of unknown layout, by choosing the JSON reader or the text reader. */
public final class AnyLayoutReader {
  /** A list in braces, or one with None, with the bare dots that Java prints, or a semicolon. */
  private static final Pattern SOURCE_CODE =
      Pattern.compile(
          "\\{\\s*+([{\\d]++\\s*+[,{\\d\"']|([\"'])[^\"']*+\\2\\s*+,)"
              + "|\\[[^{:]*?(None|[\\[,] *+\\. *+[,\\]]|\\] *+;)");

  private AnyLayoutReader() {}

  /** Reports at least one record, or throws. */
  public static void read(TextInput input, @Nullable String column, BoardSink sink)
      throws IOException {
    var emitter = new BoardEmitter(sink);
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

  /**
   * Whether the text starts with a bracket but is not JSON: source code, or a table without a
   * heading whose first column holds lists.
   */
  private static boolean onlyBeginsLikeJson(String head) {
    String rest = ListLiteralParser.parse(1, head.strip().lines().findFirst().orElse("")).rest();
    return SOURCE_CODE.matcher(head.strip()).lookingAt()
        || (rest.startsWith(ListLiteralParser.PLACEHOLDER) && rest.strip().length() > 1);
  }
}
