package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.benchmarks.internal.system.ScaledNumber;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.plan.Shard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the amounts that options take. */
public final class Quantities {
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?) ?([a-z%]*)");

  private Quantities() {}

  public static Duration duration(String text) {
    Map<String, Double> units =
        Map.of("ms", 1.0, "s", 1e3, "", 1e3, "m", 6e4, "min", 6e4, "h", 3.6e6);
    double millis = amount(text, units, "a time such as 500ms, 90s or 5m");
    if (millis < 1 || millis > Duration.ofDays(30).toMillis()) {
      throw new BadInputException("'" + text + "' is not between 1ms and 30 days");
    }
    return Duration.ofMillis(Math.round(millis));
  }

  /** The sign is required, since a bare 0.05 could mean 5% or a twentieth of 1%. */
  public static double percentage(String text) {
    return amount(text, Map.of("%", 1.0), "a percentage such as 5%") / 100;
  }

  /** A kB is 1,000 bytes. A KiB is 1,024, and so is a bare k, as in -Xmx. */
  public static long bytes(String text) {
    return ScaledNumber.parse(text.strip())
        .map(size -> size.value(size.unit().equals("b") ? 1_000 : 1_024))
        .orElseThrow(
            () -> new BadInputException("'" + text + "' is not a size such as 4096, 64kB or 2MiB"));
  }

  public static Shard shard(String text) {
    Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text);
    try {
      return parts.matches()
          ? new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), "")
          : new Shard(0, 0, "");
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--shard " + text + ": " + e.getMessage());
    }
  }

  /** The values of JMH's params, from texts such as {@code size=1,2}. */
  public static Map<String, List<String>> params(List<String> params) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String param : params) {
      String[] parts = param.split("=", 2);
      if (parts.length < 2) {
        throw new BadInputException(
            "--param '" + param + "' should be NAME=VALUE, or NAME=VALUE,VALUE");
      }
      values
          .computeIfAbsent(parts[0], name -> new ArrayList<>())
          .addAll(List.of(parts[1].split(",", -1)));
    }
    return values;
  }

  private static double amount(String text, Map<String, Double> units, String expected) {
    Matcher amount = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
    Double unit = amount.matches() ? units.get(amount.group(2)) : null;
    if (unit == null) {
      throw new BadInputException("'" + text + "' is not " + expected);
    }
    return Double.parseDouble(amount.group(1)) * unit;
  }
}
