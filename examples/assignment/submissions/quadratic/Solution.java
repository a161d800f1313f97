/** Right, but tries every pair. */
public class Solution {
  public long closePairs(int[] numbers, int gap) {
    long pairs = 0;
    for (int i = 0; i < numbers.length; i++) {
      for (int j = i + 1; j < numbers.length; j++) {
        if (Math.abs(numbers[i] - numbers[j]) <= gap) {
          pairs++;
        }
      }
    }
    return pairs;
  }
}
