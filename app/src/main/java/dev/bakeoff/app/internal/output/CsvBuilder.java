package dev.bakeoff.app.internal.output;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Builds CSV in which text stays text when a spreadsheet opens it. */
final class CsvBuilder {
  private final StringBuilder text = new StringBuilder();

  private final int columns;

  CsvBuilder(String... headings) {
    columns = headings.length;
    add((Object[]) headings);
  }

  /** Cells that are left off the end are empty. */
  void add(@Nullable Object... cells) {
    text.append(
            CSVFormat.DEFAULT.format(
                Arrays.stream(Arrays.copyOf(cells, columns)).map(CsvBuilder::cell).toArray()))
        .append('\n');
  }

  private static @Nullable String cell(@Nullable Object value) {
    if (value instanceof Double number) {
      return new BigDecimal(number).round(new MathContext(6)).stripTrailingZeros().toPlainString();
    }
    if (value instanceof String string && string.matches("(?s)\\s*[-=+@].*|[\t\r].*")) {
      // A spreadsheet would run it as a formula. A plain negative number is safe as it is.
      return string.matches("-\\d+(\\.\\d+)?") ? string : "'" + string;
    }
    return value == null ? null : value.toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
