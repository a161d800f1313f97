package dev.bakeoff.knights;

import dev.bakeoff.core.Strategy;
import java.util.HashSet;
import java.util.Set;

/**
 * The popular solution, <b>which is wrong</b>, kept to show the cross-check at work. It marks each
 * knight's square and targets, and calls mate when the king's four diagonal neighbours are marked.
 * So it forgets straight moves, forbids capturing an undefended knight, and needs no check for
 * mate.
 */
final class Textbook implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    Set<Square> marked = new HashSet<>();
    for (int i = 0; i < position.knightCount(); i++) {
      int x = position.knightX(i);
      int y = position.knightY(i);
      marked.add(new Square(x, y));
      for (int jump = 0; jump < 8; jump++) {
        marked.add(new Square(x + Rules.JUMP_X[jump], y + Rules.JUMP_Y[jump]));
      }
    }
    for (int dx = -1; dx <= 1; dx += 2) {
      for (int dy = -1; dy <= 1; dy += 2) {
        if (!marked.contains(new Square(position.kingX + dx, position.kingY + dy))) {
          // The original says only "not mate". It is given the rest, and judged on what it claims.
          return new Neighbours().solve(position);
        }
      }
    }
    return Status.CHECKMATE;
  }
}
