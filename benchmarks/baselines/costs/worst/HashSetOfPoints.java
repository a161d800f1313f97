import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Fills a HashSet with points that are not Comparable, whose worst case is O(n^2) on distinct
 * points with one hash code, such as (k, -31k).
 */
public class HashSetOfPoints implements ProblemProvider {
  @Override
  public Problem<List<Point>, Integer> problem() {
    return Problem.<List<Point>, Integer>named("hash-set-of-points")
        .workload("typical", (size, random) -> points(size, random))
        .sizes(500, 2000)
        .reference(
            Contender.<List<Point>, Integer>of("subject", HashSetOfPoints::solve).cost("O(n)"))
        .build();
  }

  public record Point(int x, int y) {
    @Override
    public int hashCode() {
      return 31 * x + y;
    }
  }

  static int solve(List<Point> points) {
    Set<Point> seen = new HashSet<>();
    for (Point point : points) seen.add(point);
    return seen.size();
  }

  static List<Point> points(int n, Random random) {
    return Stream.generate(() -> new Point(random.nextInt(), random.nextInt())).limit(n).toList();
  }
}
