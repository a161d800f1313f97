package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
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
    var table = new Table("workload", ">size", "result", "against", ">ratio (range)");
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
            severalSeries ? trend.series().title() : "",
            size == null ? "" : Words.count(size),
            result(standings),
            second == null ? "" : second.id(),
            second == null
                ? ""
                : ReportSections.ratio(second.ratio(), second.ratioLow(), second.ratioHigh()));
      }
    }
    return table;
  }

  private static String result(Standings standings) {
    String leader = standings.first().id();
    return switch (standings.result()) {
      case WINNER, ALONE -> VerdictText.outcome(standings);
      case TIE -> leader + " ties";
      case TOO_CLOSE -> leader + ", too close";
      case TOO_FEW_FORKS, INCOMPLETE, UNRELIABLE -> leader + ", no verdict";
    };
  }
}
