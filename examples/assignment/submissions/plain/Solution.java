import java.util.Arrays;

/** Right, as a plain class. */
public class Solution {
  public long closePairs(int[] numbers, int gap) {
    Arrays.sort(numbers);
    long pairs = 0;
    for (int from = 0, to = 0; to < numbers.length; to++) {
      while (numbers[to] - numbers[from] > gap) {
        from++;
      }
      pairs += to - from;
    }
    return pairs;
  }
}
