package dev.bakeoff.benchmarks.internal.report.html;

import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Row;
import java.util.List;
import java.util.stream.DoubleStream;

/** The time of each value of a sweep against that of the best, as a curve. */
final class SweepChart {
  private static final int LEFT = 46;
  private static final int RIGHT = Svg.WIDTH - 12;
  private static final int TOP = 14;
  private static final int BOTTOM = 230;
  private static final int MAX_LABELS = 10;

  private SweepChart() {}

  /** Values are evenly spaced, since a sweep may go by steps, by doubling, or by words. */
  static String of(Sweep sweep, RaceCase raceCase) {
    double margin = raceCase.rules().margin();
    List<Sweep.Point> points = sweep.points();
    var svg =
        new Svg(
            BOTTOM + 40,
            "Time against %s%s, as a multiple of the best, log scale. Values in the shaded band are within %s of it."
                .formatted(
                    sweep.property(),
                    raceCase.size() == null ? "" : " at size " + Words.count(raceCase.size()),
                    Words.percent(margin)));
    LogAxis y =
        LogAxis.over(
            DoubleStream.concat(
                DoubleStream.of(1 + margin), points.stream().mapToDouble(p -> p.row().ratio())),
            BOTTOM,
            TOP);
    svg.band(LEFT, y.at(1 + margin), RIGHT - LEFT, y.at(1) - y.at(1 + margin));
    for (double tick : y.ticks()) {
      svg.line("grid", LEFT, y.at(tick), RIGHT, y.at(tick));
      svg.text(
          "end", LEFT - 4, y.at(tick), Words.withoutTrailingZeros(Words.number(tick)) + "\u00d7");
    }
    double step = (double) (RIGHT - LEFT) / points.size();
    int every = (points.size() + MAX_LABELS - 1) / MAX_LABELS;
    for (int i = 0; i < points.size(); i++) {
      Row row = points.get(i).row();
      double x = LEFT + step * (i + 0.5);
      if (i > 0 && sweep.isNumeric()) {
        svg.line("c0", x - step, y.at(points.get(i - 1).row().ratio()), x, y.at(row.ratio()));
      }
      if (row.ratioLow() != null && row.ratioHigh() != null) {
        svg.interval("c0 thin", x, y.at(row.ratioLow()), x, y.at(row.ratioHigh()));
      }
      svg.dot("c0", x, y.at(row.ratio()), 3.5, row.id() + ": " + Words.time(row.nanos()));
      if (i % every == 0) {
        svg.text(
            "middle",
            x,
            BOTTOM + 11,
            Charts.label(points.get(i).value(), Math.max(3, (int) (step * every / 7))));
      }
    }
    svg.text("middle", (LEFT + RIGHT) / 2.0, BOTTOM + 29, Charts.label(sweep.property(), 50));
    return svg.toHtml("");
  }
}
