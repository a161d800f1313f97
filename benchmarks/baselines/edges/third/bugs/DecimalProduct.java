import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Decimals whose bit lengths add up to less than 64 are multiplied as longs. Two negative powers of
 * two can pass that test and still give a product that does not fit. Report:
 * https://github.com/scala-js/scala-js/pull/2674
 */
public class DecimalProduct implements ProblemProvider {
  public record Factors(BigDecimal left, BigDecimal right) {}

  @Override
  public Problem<DecimalProduct.Factors, BigDecimal> problem() {
    return Problem.<DecimalProduct.Factors, BigDecimal>named("decimal-product")
        .workload(
            "typical",
            random ->
                new Factors(
                    BigDecimal.valueOf(random.nextInt(1_000_000), 2),
                    BigDecimal.valueOf(random.nextInt(100_000), 4)))
        .reference("plain", DecimalProduct::plain)
        .strategy("fast", DecimalProduct::fast)
        .build();
  }

  /** An input on which the two differ. */
  static DecimalProduct.Factors witness() {
    return new Factors(BigDecimal.valueOf(-(1L << 40), 2), BigDecimal.valueOf(-(1L << 23)));
  }

  static BigDecimal plain(Factors f) {
    BigInteger product = f.left().unscaledValue().multiply(f.right().unscaledValue());
    return new BigDecimal(product, Math.addExact(f.left().scale(), f.right().scale()));
  }

  static BigDecimal fast(Factors f) {
    BigInteger a = f.left().unscaledValue(), b = f.right().unscaledValue();
    if (a.bitLength() + b.bitLength() >= 64) return plain(f);
    int scale = Math.addExact(f.left().scale(), f.right().scale());
    return BigDecimal.valueOf(a.longValue() * b.longValue(), scale);
  }
}
