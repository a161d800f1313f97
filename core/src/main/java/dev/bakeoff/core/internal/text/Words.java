package dev.bakeoff.core.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Numbers and lists as they appear in sentences and tables, the same in every locale. */
public final class Words {
  private Words() {}

  public static String count(long n) {
    return grouped(Long.toString(n));
  }

  /** By hand, since a formatter took a quarter of the time of a report on 10,000 results. */
  private static String grouped(String plain) {
    var text = new StringBuilder(plain);
    int first = plain.startsWith("-") ? 1 : 0;
    for (int i = (plain.contains(".") ? plain.indexOf('.') : plain.length()) - 3;
        i > first;
        i -= 3) {
      text.insert(i, ',');
    }
    return text.toString();
  }

  /** "1 input", "4,096 inputs". */
  public static String count(long n, String noun) {
    if (n == 1) {
      return "1 " + noun;
    }
    return count(n) + " " + (noun.endsWith("y") ? noun.replaceAll("y$", "ies") : noun + "s");
  }

  /** Three significant digits, however large or small the number is. */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    if (value == 0) {
      return "0";
    }
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(3));
    int decimals = Math.max(0, 3 - rounded.precision() + rounded.scale());
    return grouped(rounded.setScale(decimals, RoundingMode.HALF_UP).toPlainString());
  }

  /** For an axis or a throughput: "2.5M", "40". */
  public static String brief(double value) {
    return value >= 1e6
        ? withoutTrailingZeros(number(value / 1e6)) + "M"
        : withoutTrailingZeros(number(value));
  }

  /** "2.50 ms" becomes "2.5 ms". */
  public static String withoutTrailingZeros(String number) {
    return number.replaceAll("\\.0+(?!\\d)|(?<=\\.\\d)0+(?!\\d)", "");
  }

  /** A fraction as a percentage: 0.05 is "5%". */
  public static String percent(double fraction) {
    return number(fraction * 100).replaceAll("(\\.\\d*?)0+$", "$1").replaceAll("\\.$", "") + "%";
  }

  /** With a decimal only below one percent. */
  public static String wholePercent(double fraction) {
    return percent(
        fraction < 0.01 ? Math.rint(fraction * 1_000) / 1_000 : Math.rint(fraction * 100) / 100);
  }

  /** A unit of time. */
  public record Unit(String name, double nanos) {
    /** The largest unit in which this time is at least 1. */
    public static Unit of(double nanos) {
      if (nanos < 1e3) {
        return new Unit("ns", 1);
      }
      if (nanos < 1e6) {
        return new Unit("us", 1e3);
      }
      return nanos < 1e9 ? new Unit("ms", 1e6) : new Unit("s", 1e9);
    }
  }

  public static String time(double nanos) {
    Unit unit = Unit.of(nanos);
    return number(nanos / unit.nanos()) + " " + unit.name();
  }

  /** A wait, rounded as a person would say it. */
  public static String roughDuration(double seconds) {
    if (seconds < 1) {
      return Math.round(seconds * 1000) + " ms";
    }
    if (seconds < 120) {
      return Math.round(seconds) + " s";
    }
    return seconds < 7200 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }

  public static String bytes(double bytes) {
    if (bytes < 999.5) {
      return Math.round(bytes) + " B";
    }
    if (bytes < 1e6) {
      return number(bytes / 1e3) + " kB";
    }
    return bytes < 1e9 ? number(bytes / 1e6) + " MB" : number(bytes / 1e9) + " GB";
  }

  /** "a", "a and b", "a, b and c". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** "a, b and 7 more". */
  public static String shortenedList(List<String> items, int limit) {
    return items.size() <= limit
        ? list(items)
        : String.join(", ", items.subList(0, limit)) + " and " + (items.size() - limit) + " more";
  }

  /** The text, or its start and "..." if it is longer than the limit. */
  public static String cut(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit)
        + "...";
  }
}
