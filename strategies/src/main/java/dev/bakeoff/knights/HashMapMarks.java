package dev.bakeoff.knights;

import dev.bakeoff.core.Strategy;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the attacks on every square in a {@link HashMap}, then looks around the king.
 *
 * <p><b>Cost:</b> 8n insertions, each with a key and a node on the heap. <b>Pick it</b> for a few
 * knights and no dependencies.
 */
final class HashMapMarks implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    int knights = position.knightCount();
    Map<Square, Integer> attacks = new HashMap<>((int) (8L * knights / 0.75) + 1);
    for (int i = 0; i < knights; i++) {
      for (int jump = 0; jump < 8; jump++) {
        int x = position.knightX(i) + Rules.JUMP_X[jump];
        int y = position.knightY(i) + Rules.JUMP_Y[jump];
        attacks.merge(new Square(x, y), 1, Integer::sum);
      }
    }
    return Rules.status(
        position.kingX, position.kingY, (x, y) -> attacks.containsKey(new Square(x, y)));
  }
}
