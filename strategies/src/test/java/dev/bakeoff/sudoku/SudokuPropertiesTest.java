package dev.bakeoff.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.Fixtures;
import dev.bakeoff.core.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class SudokuPropertiesTest {
  private static final Problem<Board, Boolean> PROBLEM = new SudokuProblem().problem();

  @Provide
  Arbitrary<Board> boards() {
    return Boards.nearMisses();
  }

  @Provide
  Arbitrary<List<Integer>> labels() {
    return Arbitraries.shuffle(1, 2, 3, 4, 5, 6, 7, 8, 9);
  }

  /** For each pair of cells that clash, the kinds of unit that they share. */
  private static List<String> clashes(Board board) {
    List<String> clashes = new ArrayList<>();
    for (int i = 0; i < 81; i++) {
      for (int j = 0; j < i; j++) {
        String units =
            (i / 9 == j / 9 ? "row" : "")
                + (i % 9 == j % 9 ? "column" : "")
                + (i / 27 == j / 27 && i % 9 / 3 == j % 9 / 3 ? "box" : "");
        if (board.cells[i] != 0 && board.cells[i] == board.cells[j] && !units.isEmpty()) {
          clashes.add(units);
        }
      }
    }
    return clashes;
  }

  private static Board remake(IntUnaryOperator digitAt) {
    return Board.of(IntStream.range(0, 81).map(digitAt).toArray());
  }

  @Property(seed = "1")
  void everyStrategyAgreesWithAPairwiseSearch(@ForAll("boards") Board board) {
    Fixtures.assertAllAnswer(PROBLEM, board, clashes(board).isEmpty());
  }

  @Property(seed = "2")
  void theGeneratorReachesTheHardCases(@ForAll("boards") Board board) {
    Statistics.collect(String.join(" ", clashes(board)));
    Statistics.coverage(
        seen -> {
          seen.check("").percentage(p -> p > 30);
          for (String only : List.of("row", "column", "box")) {
            seen.check(only).percentage(p -> p > 6);
          }
        });
  }

  @Property(seed = "3", tries = 300)
  void relabellingTransposingAndMirroringChangeNothing(
      @ForAll("boards") Board board, @ForAll("labels") List<Integer> labels) {
    List<Board> images =
        List.of(
            remake(i -> board.cells[i] == 0 ? 0 : labels.get(board.cells[i] - 1)),
            remake(i -> board.digitAt(i % 9, i / 9)),
            remake(i -> board.digitAt(i / 9, 8 - i % 9)));
    for (String strategy : Fixtures.strategies(PROBLEM)) {
      Object answer = Fixtures.solve(PROBLEM, strategy, board);
      assertThat(images)
          .as(strategy)
          .allMatch(b -> Fixtures.solve(PROBLEM, strategy, b).equals(answer));
    }
  }

  @Property(seed = "4", tries = 200)
  void workloadsAreWhatTheirNamesSay(@ForAll long seed) {
    assertThat(clashes(Boards.puzzle(new Random(seed)))).isEmpty();
    assertThat(clashes(Boards.solved(new Random(seed)))).isEmpty();
    assertThat(Boards.solved(new Random(seed)).toString()).doesNotContain(".");
    assertThat(clashes(Boards.conflict(new Random(seed)))).hasSize(1);
  }
}
