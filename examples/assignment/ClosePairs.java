import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * An assignment: count the pairs of numbers that lie at most a given gap apart, in O(n log n).
 *
 * <p>Grade it with: bakeoff verify ClosePairs.java --entry submissions --max-cost 'n log n'
 * --format csv
 */
public class ClosePairs implements ProblemProvider {
  /** A student's method takes this, or its two parts. */
  public record Input(int[] numbers, int gap) {}

  @Override
  public Problem<Input, Long> problem() {
    return Problem.<Input, Long>named("close-pairs")
        .workload("spread", (n, random) -> new Input(random.ints(n, 0, 1_000_000).toArray(), 1_000))
        .workload("repeats", (n, random) -> new Input(random.ints(n, 0, 10).toArray(), 2))
        .sizes(10, 200)
        // What students are promised. Any other input that breaks a solution costs it a mark.
        .accepts(
            in ->
                in.gap() >= 0
                    && in.gap() <= 1_000_000
                    && Arrays.stream(in.numbers()).allMatch(x -> Math.abs((long) x) <= 1_000_000))
        // Students may sort the array that they are given.
        .copy(in -> new Input(in.numbers().clone(), in.gap()))
        .example(new Input(new int[] {1, 4, 6}, 3), 2L)
        .reference("every-pair", ClosePairs::everyPair)
        .build();
  }

  static long everyPair(Input in) {
    long pairs = 0;
    for (int i = 0; i < in.numbers().length; i++) {
      for (int j = 0; j < i; j++) {
        pairs += Math.abs(in.numbers()[i] - in.numbers()[j]) <= in.gap() ? 1 : 0;
      }
    }
    return pairs;
  }
}
