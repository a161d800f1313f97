package dev.bakeoff.core.internal.pattern;

import dev.bakeoff.core.internal.text.Names;
import dev.bakeoff.core.internal.text.Words;
import java.util.EnumSet;
import java.util.List;

/**
 * What one of a workload's random draws comes to, from item to item. Whatever the workload makes of
 * that is an input that it could have made by chance, so this suits inputs of any type.
 *
 * @param number the step of a stride, or a fixed value
 */
public record DrawShape(Kind kind, long number) {
  /** The kinds that need no number, and are written as their names. */
  public static final List<Kind> NAMED = List.copyOf(EnumSet.range(Kind.CHANCE, Kind.ORGAN_PIPE));

  /** Each has its words. */
  public enum Kind {
    CHANCE("left to chance"),
    LOWEST("always the lowest"),
    HIGHEST("always the highest"),
    MIDDLE("always the middle"),
    ASCENDING("ascending"),
    DESCENDING("descending"),
    ORGAN_PIPE("rising, then falling"),
    STRIDE("in steps of %s"),
    FIXED("%s");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  public static DrawShape of(Kind kind) {
    return new DrawShape(kind, 0);
  }

  static DrawShape parse(String text) {
    if (text.matches("(stride:)?-?\\d+")) {
      return new DrawShape(
          text.startsWith("s") ? Kind.STRIDE : Kind.FIXED,
          Long.parseLong(text.replace("stride:", "")));
    }
    return of(Names.find("shape of draws", text, NAMED, InputPattern::spelling));
  }

  /** The draw for this item of so many, in a range that includes both ends. */
  long value(long item, long items, long low, long high, long byChance) {
    double share = ((double) item + 0.5) / (double) items;
    return switch (kind) {
      case CHANCE -> byChance;
      case LOWEST -> low;
      case HIGHEST -> high;
      case MIDDLE -> along(0.5, low, high);
      case ASCENDING -> along(share, low, high);
      case DESCENDING -> along(1 - share, low, high);
      case ORGAN_PIPE -> along(1 - Math.abs(2 * share - 1), low, high);
      // It wraps around a narrow range, and none wraps a range that is too wide for a long.
      case STRIDE ->
          high - low + 1 > 0
              ? low + Math.floorMod(item * number - low, high - low + 1)
              : item * number;
      case FIXED -> Math.max(low, Math.min(high, number));
    };
  }

  private static long along(double share, long low, long high) {
    return Math.max(
        low,
        Math.min(
            high, (long) Math.floor((double) low + share * ((double) high - (double) low + 1))));
  }

  String words() {
    return kind.words.formatted(Words.count(number));
  }

  @Override
  public String toString() {
    return kind == Kind.FIXED
        ? Long.toString(number)
        : InputPattern.spelling(kind) + (kind == Kind.STRIDE ? ":" + number : "");
  }
}
