import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes doubles as a JSON array, whole numbers without a fraction. A value that equals its cast to
 * long is written as that long, which drops the sign of negative zero. Report:
 * https://github.com/databricks/sjsonnet/pull/924
 */
public class RenderNumbers implements ProblemProvider {
  @Override
  public Problem<double[], String> problem() {
    return Problem.<double[], String>named("render-numbers")
        .workload(
            "typical",
            (size, random) -> {
              double[] values = new double[size];
              for (int i = 0; i < size; i++) {
                values[i] =
                    random.nextBoolean() ? random.nextInt(1000) : random.nextInt(100_000) / 100.0;
              }
              return values;
            })
        .sizes(100, 10_000)
        .reference("plain", RenderNumbers::plain)
        .strategy("fast", RenderNumbers::fast)
        .build();
  }

  /** An input on which the two differ. */
  static double[] witness() {
    return new double[] {1.5, -0.0};
  }

  static String render(double value) {
    if (!Double.isFinite(value)) throw new IllegalArgumentException("JSON cannot hold " + value);
    if (value != Math.rint(value)) return Double.toString(value);
    String sign = Math.copySign(1, value) < 0 ? "-" : "";
    return sign + new BigDecimal(Math.abs(value)).toPlainString();
  }

  static String plain(double[] values) {
    List<String> parts = new ArrayList<>();
    for (double value : values) parts.add(render(value));
    return "[" + String.join(",", parts) + "]";
  }

  static String fast(double[] values) {
    StringBuilder out = new StringBuilder("[");
    for (int i = 0; i < values.length; i++) {
      if (i > 0) out.append(',');
      long whole = (long) values[i];
      if (whole == values[i] && whole != Long.MAX_VALUE) out.append(whole);
      else out.append(render(values[i]));
    }
    return out.append(']').toString();
  }
}
