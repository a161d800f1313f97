import dev.bakeoff.core.Strategy;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Status;

/**
 * Judge the king without a table. This one sees checks but thinks that he can always move. Keep
 * nine flags, for his square and those around it, and give all four answers in one pass.
 *
 * <p>Grade it with: bakeoff verify knights --entry exercises/no-table --size 100
 */
public class Solution implements Strategy<Position, Status> {
  @Override
  public Status solve(Position position) {
    boolean inCheck = false;
    for (int i = 0; i < position.knightCount(); i++) {
      long dx = position.knightX(i) - position.king().x();
      long dy = position.knightY(i) - position.king().y();
      inCheck |= Math.abs(dx * dy) == 2;
    }
    return inCheck ? Status.CHECK : Status.FREE;
  }
}
