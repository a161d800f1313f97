package dev.bakeoff.app.internal.tools;

import dev.bakeoff.knights.Judgement;
import dev.bakeoff.knights.Square;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.Violation;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON that the command line and the API both give. */
public final class AnswerJson {
  private AnswerJson() {}

  public static Map<String, Object> of(Board board) {
    List<Violation> violations = board.violations();
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("valid", violations.isEmpty());
    answer.put("violations", violations);
    return answer;
  }

  public static Map<String, Object> of(Judgement judgement) {
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("status", judgement.status());
    answer.put("checkers", pairs(judgement.checkers()));
    answer.put("escapes", pairs(judgement.escapes()));
    return answer;
  }

  public static List<List<Integer>> pairs(Collection<Square> squares) {
    return squares.stream().map(square -> List.of(square.x(), square.y())).toList();
  }
}
