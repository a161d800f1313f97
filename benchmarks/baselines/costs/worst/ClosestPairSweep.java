import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Finds the closest pair by sorting on x and looking back no further than the best distance so far,
 * whose worst case is O(n^2) on distinct points along one vertical line.
 */
public class ClosestPairSweep implements ProblemProvider {
  @Override
  public Problem<List<Point>, Double> problem() {
    return Problem.<List<Point>, Double>named("closest-pair-sweep")
        .workload("typical", (size, random) -> points(size, random))
        .sizes(500, 2000)
        .reference(
            Contender.<List<Point>, Double>of("subject", ClosestPairSweep::solve)
                .cost("O(n log n)"))
        .build();
  }

  public record Point(double x, double y) {}

  static double solve(List<Point> points) {
    Point[] p = points.toArray(new Point[0]);
    Arrays.sort(p, Comparator.comparingDouble(Point::x));
    double best = Double.MAX_VALUE;
    for (int i = 1; i < p.length; i++) {
      for (int j = i - 1; j >= 0 && p[i].x() - p[j].x() < best; j--) {
        double dx = p[i].x() - p[j].x(), dy = p[i].y() - p[j].y();
        best = Math.min(best, Math.sqrt(dx * dx + dy * dy));
      }
    }
    return best;
  }

  static List<Point> points(int n, Random random) {
    return Stream.generate(() -> new Point(random.nextDouble(), random.nextDouble()))
        .limit(n)
        .toList();
  }
}
