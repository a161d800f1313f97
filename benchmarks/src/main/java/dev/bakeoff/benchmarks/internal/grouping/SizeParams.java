package dev.bakeoff.benchmarks.internal.grouping;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a param's value as a size. */
final class SizeParams {
  private static final Pattern PLAIN = Pattern.compile("\\d{1,18}");
  private static final Pattern SCALED =
      Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d{1,3})?) ?([kmg]?)(i?b?)");

  private SizeParams() {}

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
    Matcher scaled = SCALED.matcher(digits);
    if (!scaled.matches()) {
      return null;
    }
    int power = " kmg".indexOf(scaled.group(2).toLowerCase(Locale.ROOT));
    // With no scale it is a count of bytes or a fraction, and "1B" may as well be a billion.
    return power == 0 && !digits.matches("\\d{2,}\\s?[bB]")
        ? null
        : Math.round(
            Double.parseDouble(scaled.group(1))
                * Math.pow(scaled.group(3).isEmpty() ? 1_000 : 1_024, power));
  }
}
