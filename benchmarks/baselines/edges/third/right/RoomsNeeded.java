import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * Sweeps over sorted starts and ends instead of comparing every two meetings. Precondition: each
 * meeting ends after it starts.
 */
public class RoomsNeeded implements ProblemProvider {
  @Override
  public Problem<List<Meeting>, Integer> problem() {
    return Problem.<List<Meeting>, Integer>named("rooms-needed")
        .workload(
            "typical",
            (size, random) -> {
              List<Meeting> meetings = new ArrayList<>();
              for (int i = 0; i < size; i++) {
                int start = 480 + random.nextInt(600);
                meetings.add(new Meeting(start, start + 15 + random.nextInt(90)));
              }
              return meetings;
            })
        .sizes(10, 100, 1000)
        .reference("plain", RoomsNeeded::plain)
        .strategy("fast", RoomsNeeded::fast)
        .build();
  }

  public record Meeting(int start, int end) {}

  static Integer plain(List<Meeting> meetings) {
    int most = 0;
    for (Meeting m : meetings) {
      int running = 0;
      for (Meeting other : meetings) {
        if (other.start() <= m.start() && m.start() < other.end()) running++;
      }
      most = Math.max(most, running);
    }
    return most;
  }

  static Integer fast(List<Meeting> meetings) {
    int[] starts = meetings.stream().mapToInt(Meeting::start).sorted().toArray();
    int[] ends = meetings.stream().mapToInt(Meeting::end).sorted().toArray();
    int rooms = 0, ended = 0;
    for (int start : starts) {
      if (start < ends[ended]) rooms++;
      else ended++;
    }
    return rooms;
  }
}
