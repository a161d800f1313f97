/** A method, and two rewrites that look right: one misses a number, and one can overflow. */
final class Average {
  private Average() {}

  static int wide(int[] numbers) {
    long sum = 0;
    for (int number : numbers) {
      sum += number;
    }
    return numbers.length == 0 ? 0 : (int) (sum / numbers.length);
  }

  static int narrow(int[] numbers) {
    int sum = 0;
    for (int number : numbers) {
      sum += number;
    }
    return numbers.length == 0 ? 0 : sum / numbers.length;
  }

  static int inPairs(int[] numbers) {
    long sum = 0;
    for (int i = 0; i + 1 < numbers.length; i += 2) {
      sum += (long) numbers[i] + numbers[i + 1];
    }
    return numbers.length == 0 ? 0 : (int) (sum / numbers.length);
  }
}
