package dev.bakeoff.knights;

import java.util.ArrayList;
import java.util.List;

/**
 * How a king stands. Squares are sorted by x, then y.
 *
 * @param status the verdict
 * @param checkers the knights that attack him
 * @param escapes the squares that he may move to, captures included
 */
public record Judgement(Status status, List<Square> checkers, List<Square> escapes) {
  /** Makes a judgement, with copies of the lists. */
  public Judgement {
    checkers = List.copyOf(checkers);
    escapes = List.copyOf(escapes);
  }

  static Judgement of(Position position) {
    // One pass over the army; the nine questions below then meet 48 knights at most.
    Position near = position.nearKing();
    List<Square> escapes = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      var square = new Square(position.kingX + i / 3 - 1, position.kingY + i % 3 - 1);
      if (i != 4 && near.attackersOf(square).isEmpty()) {
        escapes.add(square);
      }
    }
    List<Square> checkers = near.attackersOf(position.king());
    return new Judgement(Status.of(!checkers.isEmpty(), !escapes.isEmpty()), checkers, escapes);
  }
}
