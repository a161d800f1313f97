package dev.bakeoff.benchmarks.internal.grouping;

import dev.bakeoff.benchmarks.internal.system.ScaledNumber;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a param's value as a size. */
final class SizeParamParser {
  private static final Pattern PLAIN = Pattern.compile("\\d{1,18}");

  private SizeParamParser() {}

  static boolean isPlain(String value) {
    return PLAIN.matcher(value).matches();
  }

  /**
   * "1_000", "1K" and "1.5M" count in thousands, and "1KB" and "1KiB" in 1,024s. Null for any other
   * text.
   */
  static @Nullable Long parse(String value) {
    String digits = value.replaceAll("(?<=\\d)_(?=\\d)", "");
    if (isPlain(digits)) {
      return Long.valueOf(digits);
    }
    // "1B" may as well be a billion, "0.5" is a fraction, and "4T" is more likely four threads.
    return ScaledNumber.parse(digits)
        .filter(size -> size.power() == 0 ? digits.matches("\\d{2,} ?[bB]") : size.power() <= 3)
        .map(size -> size.value(size.unit().isEmpty() ? 1_000 : 1_024))
        .orElse(null);
  }
}
