package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.Comparator;
import java.util.List;

/** Who wins where: a row for each workload and size. */
public final class WinnersTable {
  private WinnersTable() {}

  public static Table of(List<SizeTrend> trends) {
    boolean severalSeries = trends.size() > 1;
    boolean oneProblem =
        trends.stream().map(trend -> trend.series().problem()).distinct().count() == 1;
    var table =
        new Table(
            "workload",
            ">size",
            "result",
            ">time",
            "against",
            ">ratio " + ReportSections.range(trends.get(0).sizes().get(0).raceCase()));
    for (SizeTrend trend : trends) {
      for (Standings standings : trend.sizes()) {
        Long size = standings.raceCase().size();
        // The runner-up, or whoever stands in the way of a verdict.
        Row second =
            standings.rows().stream()
                .skip(1)
                .min(Comparator.comparing(row -> row.verdict() != Verdict.UNRESOLVED))
                .orElse(null);
        table.add(
            severalSeries ? name(trend.series(), oneProblem) : "",
            size == null ? "" : Words.count(size),
            VerdictText.sweep(standings)
                .map(SweepText::goodValues)
                .orElseGet(() -> result(standings)),
            Words.time(standings.first().nanos()),
            second == null ? "" : second.id(),
            second == null
                ? ""
                : ReportSections.ratio(second.ratio(), second.ratioLow(), second.ratioHigh()));
      }
    }
    return table;
  }

  /** Without the problem, where all have the same. */
  private static String name(Series series, boolean oneProblem) {
    String prefix = series.problem() + ", ";
    return oneProblem && series.title().startsWith(prefix)
        ? series.title().substring(prefix.length())
        : series.title();
  }

  private static String result(Standings standings) {
    String leader = standings.first().id();
    return switch (standings.result()) {
      case WINNER, ALONE -> VerdictText.outcome(standings);
      case LIKELY_WINNER -> leader + ", likely";
      case TIE -> leader + " ties";
      case TOO_CLOSE -> leader + ", too close";
      case TOO_FEW_FORKS, INCOMPLETE, UNRELIABLE -> leader + ", no verdict";
    };
  }
}
