import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Finds the longest run of consecutive days with a login by sorting day numbers instead of walking
 * back through a set of dates. Precondition: none.
 */
public class LoginStreak implements ProblemProvider {
  @Override
  public Problem<List<LocalDate>, Integer> problem() {
    return Problem.<List<LocalDate>, Integer>named("login-streak")
        .workload("typical", LoginStreak::typical)
        .sizes(50, 500)
        .reference("plain", LoginStreak::plain)
        .strategy("fast", LoginStreak::fast)
        .build();
  }

  static List<LocalDate> typical(int size, Random random) {
    LocalDate first = LocalDate.of(2023, 1, 1).plusDays(random.nextInt(365));
    List<LocalDate> logins = new ArrayList<>();
    for (int i = 0; i < size; i++) logins.add(first.plusDays(random.nextInt(size)));
    return logins;
  }

  static int plain(List<LocalDate> logins) {
    Set<LocalDate> days = new HashSet<>(logins);
    int best = 0;
    for (LocalDate last : days) {
      int length = 1;
      LocalDate day = last;
      while (day.isAfter(LocalDate.MIN) && days.contains(day.minusDays(1))) {
        day = day.minusDays(1);
        length++;
      }
      best = Math.max(best, length);
    }
    return best;
  }

  static int fast(List<LocalDate> logins) {
    long[] days = new long[logins.size()];
    int count = 0;
    for (LocalDate login : logins) days[count++] = login.toEpochDay();
    Arrays.sort(days);
    int best = 0, length = 0;
    for (int i = 0; i < count; i++) {
      if (i == 0 || days[i] > days[i - 1] + 1) length = 1;
      else if (days[i] != days[i - 1]) length++;
      best = Math.max(best, length);
    }
    return best;
  }
}
