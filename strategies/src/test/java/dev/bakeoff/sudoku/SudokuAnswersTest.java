package dev.bakeoff.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.Fixtures;
import dev.bakeoff.core.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SudokuAnswersTest {
  private static final Problem<Board, Boolean> PROBLEM = new SudokuProblem().problem();

  static List<String> strategies() {
    return Fixtures.strategies(PROBLEM);
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void publishedVerdicts(String strategy) throws IOException {
    List<String> lines = Files.readAllLines(Fixtures.shared("sudoku/published-verdicts.tsv"));
    assertThat(lines).hasSize(43);
    for (String line : lines) {
      Board board = Board.of(line.chars().limit(81).map(c -> c == '.' ? 0 : c - '0').toArray());
      assertThat(Fixtures.solve(PROBLEM, strategy, board))
          .as(line)
          .isEqualTo(line.contains("\tvalid"));
    }
  }

  /** The JDK imitates vectors that the processor lacks, so this runs anywhere. */
  @Test
  void bothKernelsAreRightWhicheverThisProcessorWouldUse() {
    assertThat(Fixtures.everyPairOfCells())
        .allMatch(board -> OneHotKernel.isValid(board.cells) == board.isValid())
        .allMatch(board -> ShiftedCompareKernel.isValid(board.cells) == board.isValid());
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void aBoardFullOfOneDigitOverflowsNothing(String strategy) {
    for (int digit = 0; digit <= 9; digit++) {
      int[] digits = new int[81];
      Arrays.fill(digits, digit);
      assertThat(Fixtures.solve(PROBLEM, strategy, Board.of(digits))).isEqualTo(digit == 0);
    }
  }
}
