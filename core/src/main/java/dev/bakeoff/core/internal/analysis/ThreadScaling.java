package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Series;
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
public record ThreadScaling(String title, List<Standings> counts) {
  /** Only a mean time gives a throughput. */
  public static List<ThreadScaling> of(List<SizeTrend> trends) {
    record Key(Series series, @Nullable Long size) {}
    Map<Key, List<Standings>> alike = new LinkedHashMap<>();
    trends.stream()
        .flatMap(trend -> trend.sizes().stream())
        .filter(
            standings ->
                standings.raceCase().series().metric() == Metric.MEAN
                    && !standings.raceCase().holdsTwoBuilds())
        .forEach(
            standings ->
                alike
                    .computeIfAbsent(
                        new Key(
                            standings.raceCase().series().withThreads(1),
                            standings.raceCase().size()),
                        key -> new ArrayList<>())
                    .add(standings));
    return alike.entrySet().stream()
        .filter(entry -> shareARow(entry.getValue()))
        .map(
            entry ->
                new ThreadScaling(
                    entry.getKey().series.title(entry.getKey().size),
                    entry.getValue().stream()
                        .sorted(Comparator.comparingInt(ThreadScaling::threads))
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
    return standings.raceCase().series().threads();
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
