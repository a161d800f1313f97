import dev.bakeoff.core.Strategy;
import java.util.Arrays;

/** Right, as a Strategy. */
public class Solution implements Strategy<ClosePairs.Input, Long> {
  @Override
  public Long solve(ClosePairs.Input input) {
    int[] numbers = input.numbers();
    Arrays.sort(numbers);
    long pairs = 0;
    for (int from = 0, to = 0; to < numbers.length; to++) {
      while (numbers[to] - numbers[from] > input.gap()) {
        from++;
      }
      pairs += to - from;
    }
    return pairs;
  }
}
