import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Three slow ways to count the distinct multiples of five: bakeoff compare Slow.java --why */
public class Slow implements ProblemProvider {
  static final int LIMIT = 10_000;

  @Override
  public Problem<int[], Integer> problem() {
    return Problem.<int[], Integer>named("fives")
        .workload("random", (size, random) -> random.ints(size, 0, LIMIT).toArray())
        .sizes(1_000)
        .sizeUnit("numbers")
        .accepts(numbers -> IntStream.of(numbers).allMatch(n -> n >= 0 && n < LIMIT))
        .reference("plain", Slow::plain)
        .strategy("boxing", Slow::boxing)
        .strategy("quadratic", Slow::quadratic)
        .strategy("regex", Slow::regex)
        .build();
  }

  static int plain(int[] numbers) {
    boolean[] seen = new boolean[LIMIT];
    for (int number : numbers) {
      seen[number] = true;
    }
    int count = 0;
    for (int five = 0; five < LIMIT; five += 5) {
      count += seen[five] ? 1 : 0;
    }
    return count;
  }

  static int boxing(int[] numbers) {
    Set<Integer> seen = new HashSet<>();
    int count = 0;
    for (int number : numbers) {
      count += seen.add(number) && number % 5 == 0 ? 1 : 0;
    }
    return count;
  }

  static int quadratic(int[] numbers) {
    List<Integer> seen = new ArrayList<>();
    int count = 0;
    for (int number : numbers) {
      if (!seen.contains(number)) {
        seen.add(number);
        count += number % 5 == 0 ? 1 : 0;
      }
    }
    return count;
  }

  static int regex(int[] numbers) {
    boolean[] seen = new boolean[LIMIT];
    int count = 0;
    for (int number : numbers) {
      Pattern five = Pattern.compile("0|5|[1-9][0-9]?[0-9]?[05]");
      boolean matches = five.matcher(Integer.toString(number)).matches();
      count += matches && !seen[number] ? 1 : 0;
      seen[number] = true;
    }
    return count;
  }
}
