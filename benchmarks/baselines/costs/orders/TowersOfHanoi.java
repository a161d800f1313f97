import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Moves n discs from the first peg to the third and counts the moves onto each peg. */
public class TowersOfHanoi implements ProblemProvider {
  @Override
  public Problem<Integer, int[]> problem() {
    return Problem.<Integer, int[]>named("towers-of-hanoi")
        .workload("typical", (size, random) -> size)
        .sizes(8, 16)
        .reference(Contender.<Integer, int[]>of("subject", TowersOfHanoi::solve).cost("O(2^n)"))
        .build();
  }

  static int[] solve(int discs) {
    int[] arrivals = new int[3];
    move(discs, 0, 2, 1, arrivals);
    return arrivals;
  }

  static void move(int discs, int from, int to, int via, int[] arrivals) {
    if (discs <= 0) return;
    move(discs - 1, from, via, to, arrivals);
    arrivals[to]++;
    move(discs - 1, via, to, from, arrivals);
  }
}
