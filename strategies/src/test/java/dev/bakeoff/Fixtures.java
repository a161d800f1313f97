package dev.bakeoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.sudoku.Board;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the tests of all problems share. */
public final class Fixtures {
  private Fixtures() {}

  /** A file of public data. The test is skipped where the data is absent. */
  public static Path shared(String name) {
    Path path = Path.of(System.getProperty("bakeoff.root", ".."), "../shared/data", name);
    assumeTrue(Files.exists(path), "skipped, because there is no " + path);
    return path;
  }

  /** The names of the strategies that claim to be right, from the problem's own list. */
  public static List<String> strategies(Problem<?, ?> problem) {
    return problem.definition().strategies().stream()
        .filter(code -> !code.info().optIn())
        .map(StrategyCode::name)
        .toList();
  }

  public static Object solve(Problem<?, ?> problem, String strategy, Object input) {
    try {
      StrategyCode code = problem.definition().strategy(strategy);
      return code.solver().solve(code.prepare().solve(input), input);
    } catch (Exception e) {
      throw new AssertionError(strategy + " threw on " + input, e);
    }
  }

  /** Every board that holds one digit twice and nothing else. */
  public static List<Board> everyPairOfCells() {
    List<Board> boards = new ArrayList<>();
    for (int digit = 1; digit <= 9; digit++) {
      for (int i = 0; i < 81; i++) {
        for (int j = 0; j < i; j++) {
          int[] digits = new int[81];
          digits[i] = digit;
          digits[j] = digit;
          boards.add(Board.of(digits));
        }
      }
    }
    return boards;
  }

  public static void assertAllAnswer(Problem<?, ?> problem, Object input, Object expected) {
    for (String strategy : strategies(problem)) {
      assertThat(solve(problem, strategy, input))
          .as("%s on %s", strategy, input)
          .isEqualTo(expected);
    }
  }
}
