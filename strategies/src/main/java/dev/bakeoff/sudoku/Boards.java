package dev.bakeoff.sudoku;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Random boards: the workloads, and the generator that the cross-check shrinks. */
final class Boards {
  private static final String SOLVED =
      "619458237853672194472931865527396418984715326136824579248167953361549782795283641";

  private Boards() {}

  /** About 30 clues of a solved grid. It need not have a single solution. */
  static Board puzzle(Random random) {
    return Board.of(clues(random));
  }

  static Board solved(Random random) {
    return Board.of(grid(random));
  }

  /** A puzzle in which exactly one pair of cells clashes, anywhere on the board. */
  static Board conflict(Random random) {
    int[] digits = clues(random);
    plant(digits, random.nextInt(81), random.nextInt(20), 1 + random.nextInt(9));
    return Board.of(digits);
  }

  /**
   * Near misses: some cells of a solved grid, often with one clash planted. Each cell is kept or
   * not on its own, so shrinking can take away any that does not matter.
   */
  static Arbitrary<Board> nearMisses() {
    Arbitrary<List<Integer>> weights = uniform(9).list().ofSize(81);
    return Combinators.combine(weights, uniform(9), uniform(999), uniform(1), uniform(81 * 20 - 1))
        .as(
            (weight, sparseness, seed, clash, pair) -> {
              int[] digits = grid(new Random(seed));
              int digit = digits[pair / 20];
              for (int i = 0; i < 81; i++) {
                digits[i] = weight.get(i) > sparseness ? digits[i] : 0;
              }
              if (clash == 1) {
                plant(digits, pair / 20, pair % 20, digit);
              }
              return Board.of(digits);
            })
        .withoutEdgeCases();
  }

  private static Arbitrary<Integer> uniform(int max) {
    return Arbitraries.integers().between(0, max).withDistribution(RandomDistribution.uniform());
  }

  /** Puts the digit in a cell and in one of its 20 peers, and clears it from their other peers. */
  private static void plant(int[] digits, int cell, int peer, int digit) {
    int other = IntStream.range(0, 81).filter(i -> arePeers(cell, i)).toArray()[peer];
    for (int i = 0; i < 81; i++) {
      if (digits[i] == digit && (arePeers(cell, i) || arePeers(other, i))) {
        digits[i] = 0;
      }
    }
    digits[cell] = digit;
    digits[other] = digit;
  }

  private static boolean arePeers(int i, int j) {
    boolean sameBox = i / 27 == j / 27 && i % 9 / 3 == j % 9 / 3;
    return i != j && (i / 9 == j / 9 || i % 9 == j % 9 || sameBox);
  }

  private static int[] clues(Random random) {
    int[] digits = grid(random);
    for (int i = 0; i < 81; i++) {
      digits[i] = random.nextInt(81) < 30 ? digits[i] : 0;
    }
    return digits;
  }

  /** One solved grid, with its digits, rows and columns reordered in ways that keep it solved. */
  private static int[] grid(Random random) {
    int[] labels = shuffled(9, random);
    int[] rows = lines(random);
    int[] columns = lines(random);
    int[] digits = new int[81];
    for (int i = 0; i < 81; i++) {
      digits[i] = 1 + labels[SOLVED.charAt(rows[i / 9] * 9 + columns[i % 9]) - '1'];
    }
    return digits;
  }

  private static int[] lines(Random random) {
    int[] lines = new int[9];
    int[] bands = shuffled(3, random);
    for (int band = 0; band < 3; band++) {
      int[] within = shuffled(3, random);
      for (int i = 0; i < 3; i++) {
        lines[band * 3 + i] = bands[band] * 3 + within[i];
      }
    }
    return lines;
  }

  private static int[] shuffled(int n, Random random) {
    int[] order = new int[n];
    for (int i = 0; i < n; i++) {
      int j = random.nextInt(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
