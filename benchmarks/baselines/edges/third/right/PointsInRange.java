import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * Compares squared distances instead of taking square roots. Precondition: the radius is not
 * negative and the squares fit in an int, as with screen coordinates.
 */
public class PointsInRange implements ProblemProvider {
  @Override
  public Problem<Query, Integer> problem() {
    return Problem.<Query, Integer>named("points-in-range")
        .workload(
            "typical",
            (size, random) -> {
              List<Point> points = new ArrayList<>();
              for (int i = 0; i < size; i++)
                points.add(new Point(random.nextInt(1920), random.nextInt(1080)));
              return new Query(
                  points,
                  new Point(random.nextInt(1920), random.nextInt(1080)),
                  50 + random.nextInt(400));
            })
        .sizes(10, 100, 1000)
        .reference("plain", PointsInRange::plain)
        .strategy("fast", PointsInRange::fast)
        .build();
  }

  public record Point(int x, int y) {}

  public record Query(List<Point> points, Point centre, int radius) {}

  static Integer plain(Query q) {
    int count = 0;
    for (Point p : q.points()) {
      double dx = p.x() - q.centre().x(), dy = p.y() - q.centre().y();
      if (Math.sqrt(dx * dx + dy * dy) <= q.radius()) count++;
    }
    return count;
  }

  static Integer fast(Query q) {
    int cx = q.centre().x(), cy = q.centre().y(), limit = q.radius() * q.radius(), count = 0;
    for (Point p : q.points()) {
      int dx = p.x() - cx, dy = p.y() - cy;
      if (dx * dx + dy * dy <= limit) count++;
    }
    return count;
  }
}
