import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/** Finds the shortest distances between all pairs of vertices in a complete graph of n vertices. */
public class FloydWarshall implements ProblemProvider {
  @Override
  public Problem<long[][], long[][]> problem() {
    return Problem.<long[][], long[][]>named("floyd-warshall")
        .workload("typical", (size, random) -> matrix(size, random))
        .sizes(16, 64)
        .reference(Contender.<long[][], long[][]>of("subject", FloydWarshall::solve).cost("O(n^3)"))
        .build();
  }

  static long[][] solve(long[][] weights) {
    int n = weights.length;
    long[][] d = new long[n][];
    for (int i = 0; i < n; i++) {
      d[i] = weights[i].clone();
      d[i][i] = 0;
    }
    for (int k = 0; k < n; k++) {
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
      }
    }
    return d;
  }

  static long[][] matrix(int n, Random random) {
    long[][] m = new long[n][];
    for (int i = 0; i < n; i++) m[i] = random.longs(n, 1, 1000).toArray();
    return m;
  }
}
