package dev.bakeoff.sudoku;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Is a Sudoku board valid: does no row, column or box repeat a digit? */
public final class SudokuProblem implements ProblemProvider {
  /** Creates the provider. */
  public SudokuProblem() {}

  @Override
  public Problem<Board, Boolean> problem() {
    return Problem.<Board, Boolean>named("sudoku")
        .reference(
            Contender.of("three-pass-map", new ThreePassMap())
                .summary("a map of counts for each unit")
                .cost("O(1): 243 reads"))
        .strategy(
            Contender.of("used-arrays", new UsedArrays())
                .summary("one pass, three 9x9 arrays")
                .cost("O(1): 81 reads"))
        .strategy(
            Contender.of("bitmask", new Bitmask())
                .summary("one pass, 27 shorts")
                .cost("O(1): 81 reads"))
        .strategy(
            Contender.of("swar", new Swar())
                .summary("4-bit counters, no branches")
                .cost("O(1): 81 reads"))
        .strategy(
            Contender.of("vector", new Vectorised())
                .summary("many cells an instruction")
                .cost("O(1)")
                .needsModule("jdk.incubator.vector"))
        .workload("puzzle", Boards::puzzle)
        .workload("solved", Boards::solved)
        .workload("conflict", Boards::conflict)
        .accepts(board -> true)
        .arbitrary(Boards.nearMisses())
        .reader(BoardReader::readAll)
        .example(fives(), true)
        .example(fives(0, 12, 24, 28, 80), true)
        .example(fives(0, 8), false)
        .example(fives(8, 80), false)
        .example(fives(60, 80), false)
        .build();
  }

  private static Board fives(int... cells) {
    int[] digits = new int[81];
    for (int cell : cells) {
      digits[cell] = 5;
    }
    return Board.of(digits);
  }
}
