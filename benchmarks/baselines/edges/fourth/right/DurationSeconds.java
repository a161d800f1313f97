import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Adds up the lengths of the videos in a playlist with a small scanner instead of Duration.parse.
 * Precondition: each entry is an upper-case ISO 8601 duration of unsigned whole hours, minutes and
 * seconds, such as PT1H4M30S.
 */
public class DurationSeconds implements ProblemProvider {
  @Override
  public Problem<List<String>, Long> problem() {
    return Problem.<List<String>, Long>named("duration-seconds")
        .workload("typical", DurationSeconds::typical)
        .sizes(50, 500)
        .reference("plain", DurationSeconds::plain)
        .strategy("fast", DurationSeconds::fast)
        .build();
  }

  static List<String> typical(int size, Random random) {
    List<String> lengths = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      lengths.add(Duration.ofSeconds(1 + random.nextInt(3 * 3600)).toString());
    }
    return lengths;
  }

  static long plain(List<String> lengths) {
    long total = 0;
    for (String length : lengths) total += Duration.parse(length).getSeconds();
    return total;
  }

  static long fast(List<String> lengths) {
    long total = 0;
    for (String length : lengths) {
      long number = 0;
      for (int i = 2; i < length.length(); i++) {
        char c = length.charAt(i);
        if (c <= '9') {
          number = number * 10 + (c - '0');
        } else {
          total += number * (c == 'H' ? 3600 : c == 'M' ? 60 : 1);
          number = 0;
        }
      }
    }
    return total;
  }
}
