package dev.bakeoff.benchmarks.internal.system;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number with an optional prefix of scale, such as {@code 64k} or {@code 1.5MiB}. Whether k is
 * 1,000 or 1,024 depends on who wrote it, so the caller gives the base.
 *
 * @param power 0 without a prefix, 1 for k, 2 for m, 3 for g and 4 for t
 * @param unit what follows the prefix, in lower case: "", "i", "b" or "ib"
 */
public record ScaledNumber(BigDecimal number, int power, String unit) {
  private static final Pattern FORM =
      Pattern.compile("(\\d{1,18}(?:\\.\\d{1,9})?) ?([kmgt]?)(i?b?)");

  public static Optional<ScaledNumber> parse(String text) {
    Matcher parts = FORM.matcher(text.toLowerCase(Locale.ROOT));
    return parts.matches()
        ? Optional.of(
            new ScaledNumber(
                new BigDecimal(parts.group(1)), " kmgt".indexOf(parts.group(2)), parts.group(3)))
        : Optional.empty();
  }

  /** Rounded, and at most {@code Long.MAX_VALUE}. */
  public long value(int base) {
    return number
        .multiply(BigDecimal.valueOf(base).pow(power))
        .setScale(0, RoundingMode.HALF_UP)
        .min(BigDecimal.valueOf(Long.MAX_VALUE))
        .longValue();
  }
}
