import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigDecimal;

/**
 * Formats cents with integer arithmetic instead of BigDecimal. Precondition: the price is not
 * negative.
 */
public class FormatPrice implements ProblemProvider {
  @Override
  public Problem<Long, String> problem() {
    return Problem.<Long, String>named("format-price")
        .workload("typical", random -> (long) random.nextInt(500_000))
        .reference("plain", FormatPrice::plain)
        .strategy("fast", FormatPrice::fast)
        .build();
  }

  static String plain(Long cents) {
    return BigDecimal.valueOf(cents, 2).toPlainString();
  }

  static String fast(Long cents) {
    long fraction = cents % 100;
    return (cents / 100) + (fraction < 10 ? ".0" : ".") + fraction;
  }
}
