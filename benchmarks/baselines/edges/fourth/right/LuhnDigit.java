import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Computes the Luhn check digit of an account number two digits at a time, with a table for the
 * doubled ones. Precondition: the number holds only the ASCII digits 0 to 9.
 */
public class LuhnDigit implements ProblemProvider {
  @Override
  public Problem<String, Integer> problem() {
    return Problem.<String, Integer>named("luhn-digit")
        .workload("typical", LuhnDigit::typical)
        .sizes(15, 60)
        .reference("plain", LuhnDigit::plain)
        .strategy("fast", LuhnDigit::fast)
        .build();
  }

  private static final int[] DOUBLED = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};

  static String typical(int size, Random random) {
    StringBuilder number = new StringBuilder();
    for (int i = 0; i < size; i++) number.append(random.nextInt(10));
    return number.toString();
  }

  static int plain(String number) {
    int sum = 0;
    boolean twice = true;
    for (int i = number.length() - 1; i >= 0; i--) {
      int digit = Character.getNumericValue(number.charAt(i));
      if (twice) digit *= 2;
      sum += digit / 10 + digit % 10;
      twice = !twice;
    }
    return (10 - sum % 10) % 10;
  }

  static int fast(String number) {
    int sum = 0, i = number.length() - 1;
    for (; i > 0; i -= 2) sum += DOUBLED[number.charAt(i) - '0'] + number.charAt(i - 1) - '0';
    if (i == 0) sum += DOUBLED[number.charAt(0) - '0'];
    return (10 - sum % 10) % 10;
  }
}
