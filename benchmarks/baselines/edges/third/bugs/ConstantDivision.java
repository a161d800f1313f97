import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Division by a fixed divisor is turned into a multiplication and a shift. The search for the
 * multiplier reads the divisor's sign with a shift meant for 32 bits, so a few 64-bit divisors get
 * a multiplier that is slightly off. Report: https://github.com/dotnet/runtime/pull/37570
 */
public class ConstantDivision implements ProblemProvider {
  public record Job(long[] values, long divisor) {}

  @Override
  public Problem<ConstantDivision.Job, long[]> problem() {
    return Problem.<ConstantDivision.Job, long[]>named("constant-division")
        .workload(
            "typical",
            (size, random) -> new Job(random.longs(size).toArray(), 3 + random.nextInt(1000)))
        .sizes(10, 1_000)
        .reference("plain", ConstantDivision::plain)
        .strategy("fast", ConstantDivision::fast)
        .build();
  }

  /** An input on which the two differ. */
  static ConstantDivision.Job witness() {
    return new Job(new long[] {Long.MIN_VALUE}, -77_158_673_929L);
  }

  static long[] plain(Job job) {
    return Arrays.stream(job.values()).map(value -> value / job.divisor()).toArray();
  }

  static long[] fast(Job job) {
    long d = job.divisor();
    if (Long.bitCount(Math.abs(d)) <= 1) return plain(job);
    BigInteger size = BigInteger.valueOf(d).abs(), one = BigInteger.ONE;
    BigInteger top = one.shiftLeft(63).add(BigInteger.valueOf(d >>> 31 & 1));
    BigInteger worst = top.subtract(one).subtract(top.mod(size));
    BigInteger power = one.shiftLeft(64);
    int shift = 0;
    while (power.compareTo(worst.multiply(size.subtract(power.mod(size)))) <= 0) {
      power = power.shiftLeft(1);
      shift++;
    }
    long magic = power.divide(size).add(one).longValue() * Long.signum(d);
    long[] out = new long[job.values().length];
    for (int i = 0; i < out.length; i++) {
      long value = job.values()[i], q = Math.multiplyHigh(magic, value);
      if (d > 0 && magic < 0) q += value;
      if (d < 0 && magic > 0) q -= value;
      q >>= shift;
      out[i] = q + (q >>> 63);
    }
    return out;
  }
}
