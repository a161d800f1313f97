package dev.bakeoff.knights;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Random positions: the workloads, and the generator that the cross-check shrinks. */
final class Positions {
  private static final int LIMIT = Position.LIMIT;

  /** Offsets that bring a far knight back beside the king if a key is truncated or overflows. */
  private static final int[] ALIASES = {0, 1 << 8, -(1 << 16), 1 << 16, 1 << 24, 1 << 30};

  private Positions() {}

  /** Knights all over the board, apart from a handful that stand near the king. */
  static Position sparse(int size, Random random) {
    var king = new Square(around(LIMIT - 3, random), around(LIMIT - 3, random));
    return place(
        king,
        size,
        i ->
            random.nextInt(size) < Math.min(8, size / 4)
                ? new Square(king.x() + around(3, random), king.y() + around(3, random))
                : new Square(around(LIMIT, random), around(LIMIT, random)));
  }

  /** Knights on about a quarter of the squares of a patch around the king. */
  static Position crowded(int size, Random random) {
    int radius = Math.max(1, (int) Math.sqrt(size));
    var king = new Square(around(LIMIT / 2, random), around(LIMIT / 2, random));
    return place(
        king,
        size,
        i -> new Square(king.x() + around(radius, random), king.y() + around(radius, random)));
  }

  /** A third each on lines where 31x + y, x ^ y, or the low 16 bits of both, never change. */
  static Position colliding(int size, Random random) {
    return place(
        new Square(around(3, random), around(3, random)),
        size,
        i -> {
          int k = around(LIMIT / 32, random);
          return switch (i % 3) {
            case 0 -> new Square(k, -31 * k);
            case 1 -> new Square(8 * k, 8 * k);
            default -> new Square(around(15_000, random) << 16, around(15_000, random) << 16);
          };
        });
  }

  private static Position place(Square king, int size, IntFunction<Square> draw) {
    int[] xs = new int[size];
    int[] ys = new int[size];
    for (int i = 0; i < size; i++) {
      Square knight = draw.apply(i);
      while (knight.x() == king.x() && knight.y() == king.y()) {
        knight = draw.apply(i);
      }
      xs[i] = knight.x();
      ys[i] = knight.y();
    }
    return new Position(king.x(), king.y(), xs, ys);
  }

  private static int around(int radius, Random random) {
    return random.nextInt(2 * radius + 1) - radius;
  }

  /**
   * Knights close around a king who is near zero, anywhere, or at the limit. Each square is taken
   * or not on its own, so shrinking can remove any knight that does not matter.
   */
  static Arbitrary<Position> sieges() {
    Arbitrary<Integer> coordinate =
        Arbitraries.oneOf(
            Arbitraries.integers().between(-4, 4),
            Arbitraries.integers().between(-LIMIT, LIMIT),
            Arbitraries.of(LIMIT, -LIMIT, LIMIT - 1, 1 - LIMIT, LIMIT - 3, 3 - LIMIT));
    Arbitrary<List<Integer>> weights = uniform(19).list().ofSize(81);
    Arbitrary<List<Integer>> strays = uniform(49 * 36 - 1).list().ofMaxSize(40);
    return Combinators.combine(weights, uniform(12), uniform(1), strays, coordinate, coordinate)
        .as(Positions::siege)
        .withoutEdgeCases();
  }

  private static Position siege(
      List<Integer> weights, int sparseness, int noChecks, List<Integer> strays, int x, int y) {
    List<Square> knights = new ArrayList<>();
    for (int stray : strays) {
      int far = stray / 49;
      if (far != 0) {
        add(
            knights,
            (long) x + stray % 7 - 3 + ALIASES[far % 6],
            (long) y + stray / 7 % 7 - 3 + ALIASES[far / 6]);
      }
    }
    for (int i = 0; i < 81; i++) {
      int dx = i / 9 - 4;
      int dy = i % 9 - 4;
      // Stalemate would be rare if knights were never kept off the checking squares.
      boolean barred = i == 40 || (noChecks == 1 && Math.abs(dx * dy) == 2);
      if (weights.get(i) > 6 + sparseness && !barred) {
        add(knights, (long) x + dx, (long) y + dy);
      }
    }
    return Position.of(new Square(x, y), knights);
  }

  private static void add(List<Square> knights, long x, long y) {
    if (Position.isOnBoard(x, y)) {
      knights.add(new Square((int) x, (int) y));
    }
  }

  private static Arbitrary<Integer> uniform(int max) {
    return Arbitraries.integers().between(0, max).withDistribution(RandomDistribution.uniform());
  }
}
