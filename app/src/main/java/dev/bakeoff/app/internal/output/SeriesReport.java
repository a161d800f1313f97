package dev.bakeoff.app.internal.output;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Crossover;
import dev.bakeoff.core.internal.analysis.Growth;
import dev.bakeoff.core.internal.analysis.Ranking;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.analysis.Verdict;
import dev.bakeoff.core.internal.samples.Series;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** The part of a report that is about one workload, across its sizes. */
record SeriesReport(
    Series series, List<Ranking> rankings, List<Growth> growth, List<Crossover> crossovers) {

  static Collection<SeriesReport> of(Report report) {
    Map<Series, SeriesReport> all = new LinkedHashMap<>();
    Function<Series, SeriesReport> part =
        series ->
            all.computeIfAbsent(
                series,
                s -> new SeriesReport(s, new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    report.rankings().forEach(r -> part.apply(r.series()).rankings.add(r));
    report.growth().forEach(g -> part.apply(g.series()).growth.add(g));
    report.crossovers().forEach(c -> part.apply(c.series()).crossovers.add(c));
    return all.values();
  }

  /** Who wins where, in words. */
  String verdict() {
    if (rankings.size() == 1) {
      return rankings.get(0).summary();
    }
    if (rankings.stream().allMatch(ranking -> ranking.rows().size() == 1)) {
      return "Only one strategy was measured at each size, so there is nothing to choose.";
    }
    var text = new StringJoiner(" ");
    crossovers.forEach(crossover -> text.add(crossover.describe()));
    Map<String, List<String>> sizesByOutcome = new LinkedHashMap<>();
    for (Ranking ranking : rankings) {
      String size = ranking.size() == null ? "unknown" : Words.count(ranking.size());
      sizesByOutcome.computeIfAbsent(outcome(ranking), o -> new ArrayList<>()).add(size);
    }
    sizesByOutcome.forEach(
        (outcome, sizes) ->
            text.add(
                sizes.size() == rankings.size()
                    ? "At every size measured, " + outcome + "."
                    : "At %s %s, %s."
                        .formatted(
                            sizes.size() == 1 ? "size" : "sizes", Words.list(sizes), outcome)));
    return text.toString();
  }

  static String outcome(Ranking ranking) {
    if (ranking.winner() != null) {
      return ranking.winner() + (ranking.rows().size() == 1 ? " ran alone" : " wins");
    }
    boolean open = ranking.rows().stream().anyMatch(row -> row.verdict() == Verdict.UNRESOLVED);
    return open || ranking.rows().size() == 1 ? "it is too close to call" : "it is a tie";
  }
}
