import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Picks the most activities that do not overlap, taking them from a stream sorted by end time. */
public class ActivitySelection implements ProblemProvider {
  @Override
  public Problem<List<Activity>, Integer> problem() {
    return Problem.<List<Activity>, Integer>named("activity-selection")
        .workload(
            "typical",
            (size, random) -> Stream.generate(() -> activity(random)).limit(size).toList())
        .sizes(500, 4000)
        .reference(
            Contender.<List<Activity>, Integer>of("subject", ActivitySelection::solve)
                .cost("O(n log n)"))
        .build();
  }

  public record Activity(int start, int end) {}

  static int solve(List<Activity> activities) {
    int chosen = 0, freeFrom = Integer.MIN_VALUE;
    for (Activity a : activities.stream().sorted(Comparator.comparingInt(Activity::end)).toList()) {
      if (a.start() >= freeFrom) {
        chosen++;
        freeFrom = a.end();
      }
    }
    return chosen;
  }

  static Activity activity(Random random) {
    int start = random.nextInt(1_000_000_000);
    return new Activity(start, start + 1 + random.nextInt(1_000_000));
  }
}
