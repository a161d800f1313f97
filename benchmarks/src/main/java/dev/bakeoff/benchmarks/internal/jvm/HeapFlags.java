package dev.bakeoff.benchmarks.internal.jvm;

import dev.bakeoff.benchmarks.internal.system.ScaledNumber;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses a fork's heap flags, leaving alone whatever the user's own arguments set. */
public final class HeapFlags {
  private static final String MAXIMUM = "-Xmx|-XX:MaxHeapSize=";
  private static final String MINIMUM = "-Xms|-XX:(?:Initial|Min)HeapSize=";

  private static final Pattern SIZING =
      Pattern.compile("-Xm[xsn].*|-XX:\\w*(Heap|New|RAM)(Size|Ratio|Percentage)\\w*=.*");

  /** Room for short-lived garbage. More would cost every fork the time to touch it. */
  public static final long BASE_BYTES = 128L << 20;

  private HeapFlags() {}

  /** The user's maximum, or else what is needed, but no less than the user's minimum. */
  public static long bytes(List<String> userArgs, long needed) {
    return last(userArgs, MAXIMUM).orElse(Math.max(needed, minimumBytes(userArgs)));
  }

  /**
   * A heap that grows, or is touched for the first time, makes allocation look far too slow. So
   * does a young generation that starts small, as G1's does.
   */
  public static List<String> flags(List<String> userArgs, long bytes) {
    String size = (bytes >> 10) + "k";
    List<String> flags = new ArrayList<>();
    if (last(userArgs, MINIMUM).isEmpty()) {
      flags.add("-Xms" + size);
    }
    flags.addAll(List.of("-Xmx" + size, "-XX:+AlwaysPreTouch"));
    if (bytes >= BASE_BYTES && userArgs.stream().noneMatch(SIZING.asMatchPredicate())) {
      flags.add("-XX:NewSize=" + BASE_BYTES / 2);
    }
    return flags;
  }

  /**
   * The same for a heap that may grow as it would under JMH, since nothing has shown how much is
   * needed. Touching gigabytes would take seconds, so of a heap that starts large the fork touches
   * only the young generation, which stays small unless the user sizes it.
   */
  public static List<String> growingFlags(List<String> userArgs) {
    if (minimumBytes(userArgs) > BASE_BYTES) {
      String untouched = "-D" + Job.Benchmark.UNTOUCHED_HEAP + "=true";
      return userArgs.stream()
              .filter(SIZING.asMatchPredicate())
              .allMatch(arg -> arg.matches("(" + MINIMUM + "|" + MAXIMUM + ").*"))
          ? List.of(untouched, "-Xmn" + BASE_BYTES / 2)
          : List.of(untouched);
    }
    List<String> flags = new ArrayList<>(List.of("-XX:+AlwaysPreTouch"));
    long max = last(userArgs, MAXIMUM).orElse(Long.MAX_VALUE);
    if (max >= BASE_BYTES
        && userArgs.stream()
            .filter(SIZING.asMatchPredicate())
            .allMatch(arg -> arg.matches("(" + MAXIMUM + ").*"))) {
      flags.addAll(List.of("-Xms" + BASE_BYTES, "-XX:NewSize=" + BASE_BYTES / 2));
    }
    return flags;
  }

  /** What these arguments make a heap take from the start. */
  public static long minimumBytes(List<String> userArgs) {
    return last(userArgs, MINIMUM).orElse(0L);
  }

  private static Optional<Long> last(List<String> args, String names) {
    Pattern option = Pattern.compile("(?:" + names + ")(.*)");
    return args.stream()
        .map(option::matcher)
        .filter(Matcher::matches)
        .flatMap(match -> ScaledNumber.parse(match.group(1)).stream())
        .map(size -> size.value(1_024))
        .reduce((earlier, later) -> later);
  }
}
