import dev.bakeoff.core.*;
import dev.bakeoff.sudoku.*;

public class WeakSudoku implements ProblemProvider {
  static final boolean[][] SHARED = new boolean[27][10];

  public Problem<Board, Boolean> problem() {
    return new SudokuProblem()
        .problem().toBuilder()
            .name("weak")
            .strategy("no-boxes", b -> check(b, new boolean[27][10], -2))
            .strategy("skips-last-box", b -> check(b, new boolean[27][10], 8))
            .strategy("nine-slots", b -> check(b, new boolean[27][9], -1))
            .strategy("leftover-state", b -> check(b, SHARED, -1))
            .build();
  }

  static boolean check(Board b, boolean[][] seen, int skip) {
    for (int i = 0; i < 81; i++) {
      int r = i / 9, c = i % 9, box = r / 3 * 3 + c / 3, d = b.digitAt(r, c);
      if (d == 0) continue;
      for (int unit :
          skip == -2 || skip == box ? new int[] {r, 9 + c} : new int[] {r, 9 + c, 18 + box}) {
        if (seen[unit][d]) return false;
        seen[unit][d] = true;
      }
    }
    return true;
  }
}
