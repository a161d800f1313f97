package dev.bakeoff.knights;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * How does each of n kings stand against one army of 10,000 knights? Scanning costs nothing to
 * begin and much for each king, and an index the reverse, so the winner changes with n.
 */
public final class KingsProblem implements ProblemProvider {
  private static final int ARMY = 10_000;

  @SuppressWarnings("ArrayRecordComponent") // The kit compares and prints arrays by content.
  record Kings(int[] kingXs, int[] kingYs, int[] xs, int[] ys) {}

  /** Creates the provider. */
  public KingsProblem() {}

  @Override
  public Problem<?, ?> problem() {
    return Problem.<Kings, Status[]>named("kings")
        .reference(
            Contender.of("scan", KingsProblem::scan)
                .summary("reads the whole army for each king")
                .cost("O(n * army)"))
        .strategy(
            Contender.of("index", KingsProblem::index)
                .summary("hashes the army, then 49 lookups a king")
                .cost("O(n + army)"))
        .workload("sparse", KingsProblem::sparse)
        .sizes(1, 10, 100, 1_000)
        .sizeUnit("kings")
        .accepts(k -> areOnBoard(k.kingXs, k.kingYs) && areOnBoard(k.xs, k.ys))
        .reader(KingsProblem::read)
        .build();
  }

  private static boolean areOnBoard(int[] xs, int[] ys) {
    return xs.length == ys.length
        && IntStream.range(0, xs.length).allMatch(i -> Position.isOnBoard(xs[i], ys[i]));
  }

  static Status[] scan(Kings kings) {
    var statuses = new Status[kings.kingXs.length];
    for (int i = 0; i < statuses.length; i++) {
      var position = new Position(kings.kingXs[i], kings.kingYs[i], kings.xs, kings.ys);
      statuses[i] = Window.status(Neighbours.near(position, 0, kings.xs.length));
    }
    return statuses;
  }

  static Status[] index(Kings kings) {
    var army = new LongOpenHashSet(kings.xs.length);
    for (int i = 0; i < kings.xs.length; i++) {
      army.add(Rules.pack(kings.xs[i], kings.ys[i]));
    }
    var statuses = new Status[kings.kingXs.length];
    for (int i = 0; i < statuses.length; i++) {
      long near = 0;
      for (int dx = -Window.REACH; dx <= Window.REACH; dx++) {
        for (int dy = -Window.REACH; dy <= Window.REACH; dy++) {
          if (army.contains(Rules.pack(kings.kingXs[i] + dx, kings.kingYs[i] + dy))) {
            near |= Window.bit(dx, dy);
          }
        }
      }
      statuses[i] = Window.status(near);
    }
    return statuses;
  }

  /** Positions that follow one another with the same knights make one input. */
  static List<Kings> read(Path file) throws IOException {
    List<List<Position>> groups = new ArrayList<>();
    Position last = null;
    for (Position next : PositionReader.readAll(file)) {
      if (last == null || !Arrays.equals(last.xs, next.xs) || !Arrays.equals(last.ys, next.ys)) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(next);
      last = next;
    }
    return groups.stream()
        .map(
            g ->
                new Kings(
                    g.stream().mapToInt(p -> p.kingX).toArray(),
                    g.stream().mapToInt(p -> p.kingY).toArray(),
                    g.get(0).xs,
                    g.get(0).ys))
        .toList();
  }

  /** Knights stand in camps of 50 and half the kings in a camp, so that every status occurs. */
  static Kings sparse(int size, Random random) {
    int[] campXs = random.ints(ARMY / 50, -2_000, 2_000).map(x -> 500 * x).toArray();
    int[] campYs = random.ints(ARMY / 50, -2_000, 2_000).map(y -> 500 * y).toArray();
    var kings = new Kings(new int[size], new int[size], new int[ARMY], new int[ARMY]);
    for (int i = 0; i < ARMY; i++) {
      // No knight stands on the middle of a camp, which is kept for a king.
      int square = (61 + random.nextInt(120)) % 121;
      kings.xs[i] = campXs[i / 50] + square / 11 - 5;
      kings.ys[i] = campYs[i / 50] + square % 11 - 5;
    }
    for (int i = 0; i < size; i++) {
      int camp = random.nextInt(campXs.length);
      kings.kingXs[i] = campXs[camp] + (random.nextBoolean() ? 0 : 6 + random.nextInt(400));
      kings.kingYs[i] = campYs[camp];
    }
    return kings;
  }
}
