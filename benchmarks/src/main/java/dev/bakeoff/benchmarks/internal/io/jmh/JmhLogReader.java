package dev.bakeoff.benchmarks.internal.io.jmh;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what JMH's console log says of each benchmark and its final table leaves out: the full
 * name, the number of threads, and any failure.
 */
public final class JmhLogReader {
  private static final Pattern THREADS = Pattern.compile("# Threads: (\\d{1,6}) thread");
  private static final Pattern NAME = Pattern.compile("# Benchmark: (\\S+\\.\\S+)");

  /** A benchmark's full name, and its threads. */
  record Heading(String name, int threads) {}

  /** Since the last table, by class and method. */
  private final Map<String, Set<Heading>> headings = new HashMap<>();

  private final Map<String, Rejection> failures = new LinkedHashMap<>();
  private @Nullable String running;
  private int threads = 1;
  private boolean afterTable;
  boolean allForked = true;

  void readLine(String line, int number) {
    Matcher count = THREADS.matcher(line);
    Matcher name = NAME.matcher(line);
    allForked &= !line.contains("# Fork: N/A");
    if (count.find()) {
      threads = Integer.parseInt(count.group(1));
    } else if (name.find()) {
      if (afterTable) {
        headings.clear();
        afterTable = false;
      }
      running = name.group(1);
      headings
          .computeIfAbsent(classAndMethod(running), key -> new HashSet<>())
          .add(new Heading(running, threads));
    } else if (running != null
        && (line.contains("<failure") || line.contains("<forked VM failed"))) {
      BenchmarkKey is = BenchmarkKey.of(running, "", Map.of(), 1, 1);
      Reason reason = line.contains("<failure") ? Reason.THREW : Reason.CRASHED;
      failures.putIfAbsent(
          running,
          new Rejection(
              is.type(),
              is.method(),
              is.method(),
              reason,
              null,
              null,
              null,
              "failed under JMH",
              "line " + number + " of its log",
              null,
              null));
    }
  }

  /**
   * For a row of the table, whose name has its package cut short. If the log does not say, it is
   * one thread's.
   */
  Heading heading(String row) {
    afterTable = true;
    Set<Heading> found = headings.getOrDefault(classAndMethod(row), Set.of());
    return found.size() == 1 ? found.iterator().next() : new Heading(row, 1);
  }

  private static String classAndMethod(String name) {
    return name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
  }

  public List<Rejection> failures() {
    return List.copyOf(failures.values());
  }
}
