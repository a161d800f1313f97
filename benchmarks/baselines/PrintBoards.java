import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.sudoku.SudokuProblem;

/**
 * Prints the pool that a race uses for a Sudoku workload, so that other programs can use it too.
 */
public class PrintBoards {
  public static void main(String[] args) throws Exception {
    var problem = new SudokuProblem().problem().definition();
    for (int i = 0; i < 4_096; i++) {
      System.out.println(new InputSet(args[0], null, null).generate(problem, 1, i));
    }
  }
}
