import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Counts the corners of a convex hull by Jarvis's march, whose worst case is O(n^2) when every
 * point is a corner, as on a circle or a parabola.
 */
public class GiftWrapping implements ProblemProvider {
  @Override
  public Problem<List<Point>, Integer> problem() {
    return Problem.<List<Point>, Integer>named("gift-wrapping")
        .workload("typical", (size, random) -> points(size, random))
        .accepts(points -> points.stream().allMatch(GiftWrapping::cannotOverflow))
        .sizes(500, 2000)
        .reference(
            Contender.<List<Point>, Integer>of("subject", GiftWrapping::solve).cost("O(n log n)"))
        .build();
  }

  public record Point(int x, int y) {}

  static int solve(List<Point> points) {
    if (points.isEmpty()) return 0;
    Point start =
        points.stream().min(Comparator.comparingInt(Point::x).thenComparingInt(Point::y)).get();
    Point at = start;
    int corners = 0;
    do {
      Point next = at;
      for (Point p : points) {
        long nx = next.x() - at.x(), ny = next.y() - at.y();
        long px = p.x() - at.x(), py = p.y() - at.y();
        long turn = nx * py - ny * px;
        if (turn < 0 || (turn == 0 && px * px + py * py > nx * nx + ny * ny)) next = p;
      }
      at = next;
      corners++;
    } while (!at.equals(start));
    return corners;
  }

  static boolean cannotOverflow(Point p) {
    return Math.abs((long) p.x()) <= 1_000_000_000 && Math.abs((long) p.y()) <= 1_000_000_000;
  }

  static List<Point> points(int n, Random random) {
    return Stream.generate(
            () -> new Point(random.nextInt(1_000_000_000), random.nextInt(1_000_000_000)))
        .limit(n)
        .toList();
  }
}
