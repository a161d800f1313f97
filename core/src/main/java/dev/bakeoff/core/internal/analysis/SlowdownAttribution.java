package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.results.Why;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the lines on which a new build spends more time than the old one. */
public final class SlowdownAttribution {
  private SlowdownAttribution() {}

  /**
   * Lines move when code is edited, so they are matched by their text. What is left of a method,
   * having been edited, is matched as a whole. A method that has no source counts as one line, with
   * no number.
   *
   * @param ratio the new build's time over the old one's
   * @return the new build's lines, each with what it adds as a share of the old build's whole time;
   *     the most first
   */
  public static List<Why.Line> of(Why old, Why now, double ratio) {
    Set<List<String>> kept = texts(old);
    kept.retainAll(texts(now));
    Function<Why.Line, List<String>> key =
        line -> kept.contains(text(line)) ? text(line) : List.of(line.method());
    Map<List<String>, Double> before = shares(old, key);
    Map<List<String>, Double> after = shares(now, key);
    return joined(now.lines()).stream()
        .map(
            line -> {
              double earlier =
                  before.getOrDefault(key.apply(line), 0.0)
                      / after.getOrDefault(key.apply(line), 1.0);
              return new Why.Line(
                  line.file(),
                  line.line(),
                  line.share() * (ratio - earlier),
                  line.method(),
                  line.code());
            })
        .filter(line -> line.share() > 0)
        .sorted(Comparator.comparingDouble(Why.Line::share).reversed())
        .toList();
  }

  private static Collection<Why.Line> joined(List<Why.Line> lines) {
    Map<Object, Why.Line> all = new LinkedHashMap<>();
    for (Why.Line line : lines) {
      if (line.code() != null) {
        all.put(line, line);
      } else {
        Why.Line earlier = all.get(line.method());
        all.put(
            line.method(),
            new Why.Line(
                line.file(),
                0,
                line.share() + (earlier == null ? 0 : earlier.share()),
                line.method(),
                null));
      }
    }
    return all.values();
  }

  private static Set<List<String>> texts(Why why) {
    return why.lines().stream()
        .filter(line -> line.code() != null)
        .map(SlowdownAttribution::text)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static List<String> text(Why.Line line) {
    return List.of(line.method(), String.valueOf(line.code()));
  }

  private static Map<List<String>, Double> shares(Why why, Function<Why.Line, List<String>> key) {
    return why.lines().stream()
        .collect(Collectors.groupingBy(key, Collectors.summingDouble(Why.Line::share)));
  }
}
