package dev.bakeoff.app.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.app.internal.tools.AnswerJson;
import dev.bakeoff.app.internal.tools.KnightsPicture;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.knights.Judgement;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Square;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.BoardReader;
import dev.bakeoff.sudoku.Violation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What the pages show, so that no rule is written again in JavaScript. It is not part of the API.
 * Malformed input is an ordinary answer here: it is what a half-typed board is.
 */
final class BoardEditorJson {
  /** How far from the king the page draws. */
  private static final int VIEW = 4;

  private BoardEditorJson() {}

  static Map<String, Object> sudoku(byte[] text) throws IOException {
    List<Board> boards = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    try {
      BoardReader.anyLayout()
          .read(
              new ByteArrayInputStream(text),
              new BoardReader.Listener() {
                @Override
                public void board(long line, Board board) {
                  if (!boards.isEmpty()) {
                    malformed(line, "a second board begins here, and this page takes one");
                  }
                  boards.add(board);
                }

                @Override
                public void malformed(long line, String cause) {
                  throw new BadInputException("line " + line + ": " + cause);
                }

                @Override
                public void note(String sentence) {
                  notes.add(sentence);
                }
              });
    } catch (BadInputException e) {
      String error = String.valueOf(e.getMessage());
      return MalformedBoardLayout.cells(new String(text, UTF_8))
          .map(cells -> Map.<String, Object>of("error", error, "board", cells))
          .orElse(Map.of("error", error));
    }
    Board board = boards.get(0);
    Map<String, Object> data = AnswerJson.of(board);
    data.put("board", board.toString().chars().mapToObj(Character::toString).toList());
    data.put("reasons", board.violations().stream().map(Violation::toString).toList());
    data.put("notes", notes);
    return data;
  }

  static Map<String, Object> knights(byte[] body) throws IOException {
    Position position;
    try {
      position = RequestBodyReader.position(body);
    } catch (BadInputException e) {
      return Map.of("error", String.valueOf(e.getMessage()));
    }
    Judgement judgement = position.judge();
    List<Square> attacked = new ArrayList<>();
    for (int dx = -VIEW; dx <= VIEW; dx++) {
      for (int dy = -VIEW; dy <= VIEW; dy++) {
        attacked.add(new Square(position.king().x() + dx, position.king().y() + dy));
      }
    }
    attacked.removeIf(square -> position.attackersOf(square).isEmpty());
    Map<String, Object> data = AnswerJson.of(judgement);
    List<Integer> king = List.of(position.king().x(), position.king().y());
    data.put("board", Map.of("king", king, "knights", AnswerJson.pairs(position.knights())));
    data.put("attacked", AnswerJson.pairs(attacked));
    data.put("verdict", KnightsPicture.verdict(position, judgement));
    data.put("reasons", KnightsPicture.reasons(position.nearKing()));
    return data;
  }
}
