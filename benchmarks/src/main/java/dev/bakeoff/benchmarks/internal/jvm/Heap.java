package dev.bakeoff.benchmarks.internal.jvm;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes a fork's heap, around whatever the user's own arguments say of it. */
public final class Heap {
  private static final String MAXIMUM = "-Xmx|-XX:MaxHeapSize=";
  private static final String MINIMUM = "-Xms|-XX:(?:Initial|Min)HeapSize=";

  private Heap() {}

  /** The user's maximum, or else what is needed, but no less than the user's minimum. */
  public static long bytes(List<String> userArgs, long needed) {
    return last(userArgs, MAXIMUM).orElse(Math.max(needed, last(userArgs, MINIMUM).orElse(0L)));
  }

  /** A heap that grows, or is touched for the first time, makes allocation look far too slow. */
  public static List<String> flags(List<String> userArgs, long bytes) {
    String size = (bytes >> 10) + "k";
    return last(userArgs, MINIMUM).isPresent()
        ? List.of("-Xmx" + size, "-XX:+AlwaysPreTouch")
        : List.of("-Xms" + size, "-Xmx" + size, "-XX:+AlwaysPreTouch");
  }

  private static Optional<Long> last(List<String> args, String names) {
    Pattern option = Pattern.compile("(?:" + names + ")(\\d{1,18})([kKmMgGtT]?)");
    return args.stream()
        .map(option::matcher)
        .filter(Matcher::matches)
        .map(
            m ->
                Long.parseLong(m.group(1))
                    << (10 * " kmgt".indexOf(m.group(2).toLowerCase(Locale.ROOT))))
        .reduce((earlier, later) -> later);
  }
}
