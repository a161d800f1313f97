package dev.bakeoff.app.internal;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the amounts that options take. */
final class Quantities {
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?) ?([a-z%]*)");

  private Quantities() {}

  static Duration duration(String text) {
    Map<String, Double> units =
        Map.of("ms", 1.0, "s", 1e3, "", 1e3, "m", 6e4, "min", 6e4, "h", 3.6e6);
    double millis = amount(text, units, "a time such as 500ms, 90s or 5m");
    if (millis < 1 || millis > Duration.ofDays(30).toMillis()) {
      throw new TypeConversionException("'" + text + "' is not between 1ms and 30 days");
    }
    return Duration.ofMillis(Math.round(millis));
  }

  /** The sign is required, since a bare 0.05 could mean 5% or a twentieth of 1%. */
  static final class Percentage implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return amount(text, Map.of("%", 1.0), "a percentage such as 5%") / 100;
    }
  }

  static final class Bytes implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      Map<String, Double> units = new HashMap<>(Map.of("", 1.0, "b", 1.0));
      for (int power = 1; power <= 3; power++) {
        String prefix = "kmg".substring(power - 1, power);
        units.put(prefix + "b", Math.pow(1000, power));
        units.put(prefix + "ib", Math.pow(1024, power));
        units.put(prefix, Math.pow(1024, power)); // As in -Xmx.
      }
      return Math.round(amount(text, units, "a size such as 4096, 64kB or 2MiB"));
    }
  }

  private static double amount(String text, Map<String, Double> units, String expected) {
    Matcher amount = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
    Double unit = amount.matches() ? units.get(amount.group(2)) : null;
    if (unit == null) {
      throw new TypeConversionException("'" + text + "' is not " + expected);
    }
    return Double.parseDouble(amount.group(1)) * unit;
  }
}
