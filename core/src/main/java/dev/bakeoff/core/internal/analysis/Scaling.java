package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Metric;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One case on several numbers of threads.
 *
 * @param counts ascending
 */
public record Scaling(String title, List<Standings> counts) {
  /** Only a mean time gives a throughput. */
  public static List<Scaling> of(List<Trend> trends) {
    record Key(Series series, @Nullable Long size) {}
    Map<Key, List<Standings>> alike = new LinkedHashMap<>();
    trends.stream()
        .flatMap(trend -> trend.sizes().stream())
        .filter(
            standings -> standings.on().series().metric() == Metric.MEAN && !standings.on().gates())
        .forEach(
            standings ->
                alike
                    .computeIfAbsent(
                        new Key(standings.on().series().on(1), standings.on().size()),
                        key -> new ArrayList<>())
                    .add(standings));
    return alike.entrySet().stream()
        .filter(entry -> shareARow(entry.getValue()))
        .map(
            entry ->
                new Scaling(
                    entry.getKey().series.title(entry.getKey().size),
                    entry.getValue().stream()
                        .sorted(Comparator.comparingInt(Scaling::threads))
                        .toList()))
        .toList();
  }

  /** In a JMH class, each method may have a number of threads of its own. */
  private static boolean shareARow(List<Standings> counts) {
    List<String> ids =
        counts.stream().flatMap(standings -> standings.rows().stream()).map(Row::id).toList();
    return ids.stream().distinct().count() < ids.size();
  }

  public static int threads(Standings standings) {
    return standings.on().series().threads();
  }

  /** Of all threads together, where a call on one of them takes this long. */
  public static double callsPerSecond(Standings standings, double nanos) {
    return threads(standings) * 1e9 / nanos;
  }

  /** The fastest on the most threads comes first. */
  public List<String> ids() {
    return IntStream.range(0, counts.size())
        .mapToObj(i -> counts.get(counts.size() - 1 - i))
        .flatMap(standings -> standings.rows().stream())
        .map(Row::id)
        .distinct()
        .toList();
  }
}
