package dev.bakeoff.benchmarks.internal.io.jmh;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Gathers the rows of JMH's flat formats, which have a score and an error but nothing of the forks.
 */
final class JmhScoreRows {
  private static final Variant UNKNOWN = new Variant(null, null, null, null, List.of());
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,30}([.,]\\d{1,30})?([eE][-+]?\\d{1,2})?");

  private record Row(
      BenchmarkKey identity, double nanos, double spread, String unit, List<String> roles) {}

  private final List<Row> rows = new ArrayList<>();

  /** By the row's index. */
  private final Map<Integer, Double> allocated = new HashMap<>();

  /**
   * @param name ends in a colon and a metric's name, if it is a secondary result of the row before
   * @param score as it is written, with a decimal point or comma
   */
  void add(
      String name,
      String mode,
      Map<String, String> params,
      int threads,
      String score,
      String error,
      String unit) {
    double value = number(score);
    if (name.contains(":")) {
      if (JmhResult.isAllocation(name, value)) {
        allocated.put(rows.size() - 1, value);
      } else if (!rows.isEmpty()) {
        Row whole = rows.get(rows.size() - 1);
        JmhResult.role(name.substring(name.indexOf(':') + 1), value, unit, whole.unit)
            .ifPresent(whole.roles::add);
      }
      return;
    }
    // In too large a unit, rounding leaves little of a score.
    double rounding = Double.isNaN(value) ? 0 : decimal(score).ulp().doubleValue();
    double doubt = Double.isNaN(number(error)) ? rounding : Math.max(rounding, number(error));
    rows.add(
        new Row(
            BenchmarkKey.of(name, mode, params, threads, 1),
            JmhResult.toNanos(unit, threads).applyAsDouble(value),
            1 + doubt / value,
            unit,
            new ArrayList<>()));
  }

  private static double number(String text) {
    if (NUMBER.matcher(text).matches()) {
      return decimal(text).doubleValue();
    } else if (text.matches("|NaN|[-+]?(INF|Infinity)")) {
      return Double.NaN;
    }
    throw new BadInputException("'" + Words.cut(text, 20) + "' is not a number");
  }

  private static BigDecimal decimal(String text) {
    return new BigDecimal(text.replace(',', '.'));
  }

  /**
   * @param forked false if the log says that JMH ran them in its own JVM
   */
  List<JmhResult> results(boolean forked) {
    List<JmhResult> results = new ArrayList<>();
    for (Row row : rows) {
      results.add(
          JmhResult.of(
                  row.identity,
                  UNKNOWN,
                  row.nanos,
                  row.spread,
                  List.of(),
                  allocated.get(results.size()))
              .with(row.roles, forked));
    }
    return results;
  }
}
