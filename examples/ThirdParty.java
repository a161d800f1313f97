import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.sudoku.Board;
import dev.bakeoff.sudoku.SudokuProblem;
import g0001_0100.s0036_valid_sudoku.Solution;

/**
 * Enters someone else's validator in the Sudoku race.
 *
 * <pre>
 * mvn dependency:copy -Dartifact=com.github.javadev:leetcode-in-java:1.49 -DoutputDirectory=target
 * bakeoff compare ThirdParty.java --class-path target/leetcode-in-java-1.49.jar
 * </pre>
 */
public class ThirdParty implements ProblemProvider {
  @Override
  public Problem<Board, Boolean> problem() {
    return new SudokuProblem()
        .problem().toBuilder()
            .name("third-party")
            // It keeps its masks in fields, so each board needs a new instance.
            .strategy(
                "leetcode", ThirdParty::chars, (cells, b) -> new Solution().isValidSudoku(cells))
            .build();
  }

  /** Its callers would have their boards in this form already, so the conversion is not timed. */
  static char[][] chars(Board board) {
    char[][] cells = new char[9][9];
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = board.digitAt(row, column);
        cells[row][column] = digit == 0 ? '.' : (char) ('0' + digit);
      }
    }
    return cells;
  }
}
