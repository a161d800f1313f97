package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.util.List;

/** Says which lanes of a heat run in its next round. */
public final class StoppingRule {
  /** The first look. */
  public static final int MIN_ROUNDS = 3;

  /** A loser goes on for this long unless its ratio is known to a tenth, and longer if rougher. */
  private static final int ROUNDS_FOR_A_RATIO = 6;

  private static final int ROUNDS_FOR_A_ROUGH_RATIO = 9;

  private StoppingRule() {}

  /** Returns no lanes when more rounds would change nothing. */
  public static List<Lane> next(Heat heat, double margin) {
    int rounds = heat.rounds();
    if (heat.lanes().size() < 2) {
      return rounds < ROUNDS_FOR_A_RATIO ? heat.lanes() : List.of();
    }
    if (rounds < MIN_ROUNDS) {
      return heat.lanes();
    }
    List<Lane> running = heat.lanes().stream().filter(lane -> lane.ranIn(rounds - 1)).toList();
    if (lookAfter(rounds - 1) != rounds && running.size() > 1) {
      return running;
    }
    var standings = new Standings(heat, margin);
    List<Lane> lanes =
        standings.rows().stream()
            .filter(r -> r.verdict() == Verdict.FASTEST || standings.isOpen(r) || isRough(r))
            .map(row -> heat.lane(row.id()))
            .toList();
    return lanes.size() > 1 ? lanes : List.of();
  }

  /** The looks come after rounds 3, 4, 6, 9, 13, 20, 30, 45, 68...: each is a chance to err. */
  static int lookAfter(int rounds) {
    int look = MIN_ROUNDS;
    while (look <= rounds) {
      look = look < 13 ? look * 3 / 2 : (look * 3 + 1) / 2;
    }
    return look;
  }

  private static boolean isRough(Row row) {
    double reach =
        row.ratioHigh() == null ? Double.POSITIVE_INFINITY : row.ratioHigh() / row.ratio();
    return (row.forks() < ROUNDS_FOR_A_RATIO && reach > 1.1)
        || (row.forks() < ROUNDS_FOR_A_ROUGH_RATIO && reach > 1.3);
  }
}
