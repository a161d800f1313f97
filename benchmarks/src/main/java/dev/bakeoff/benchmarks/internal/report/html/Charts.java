package dev.bakeoff.benchmarks.internal.report.html;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.core.internal.analysis.GrowthFit;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.ThreadScaling;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The charts of a report. A strategy keeps its colour in all of them, and is labelled directly. */
public final class Charts {
  private static final int COLOURS = 8;

  /** More lines than this would be unreadable in one chart. */
  private static final int MAX_LINES = 12;

  private static final int LEFT = 56;
  private static final int RIGHT = 296;
  private static final int TOP = 18;
  private static final int BOTTOM = 250;

  private final Map<String, Integer> colours = new HashMap<>();

  private String colour(String id) {
    return "c" + colours.computeIfAbsent(id, unused -> colours.size()) % COLOURS;
  }

  /** Draws as many charts as these need, with about as many in each. */
  private static <T> String inParts(List<T> all, Function<List<T>, Svg> draw) {
    int parts = (all.size() + MAX_LINES - 1) / MAX_LINES;
    return IntStream.range(0, parts)
        .mapToObj(
            i ->
                draw.apply(all.subList(i * all.size() / parts, (i + 1) * all.size() / parts))
                    .toHtml(parts == 1 ? "" : " Part %d of %d.".formatted(i + 1, parts)))
        .collect(Collectors.joining());
  }

  /** Each row's time with its interval, above its forks. */
  public String ranking(Standings ranking) {
    List<Row> rows = ranking.rows();
    int bottom = 2 + 32 * rows.size();
    var svg =
        new Svg(
            bottom + 22,
            ReportSections.metricCaption(ranking.raceCase())
                + ", log scale. Small dots are forks"
                + (ranking.raceCase().rules().paired()
                    ? ", under the same load as their rivals."
                    : "."));
    DoubleStream times =
        rows.stream()
            .flatMapToDouble(
                r ->
                    DoubleStream.concat(
                        DoubleStream.of(r.nanos()), DoubleStream.of(ranking.forkNanos(r))));
    LogAxis x = LogAxis.over(times, 22, Svg.WIDTH - 22);
    verticals(svg, x, 0, bottom, Charts::time);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      String colour = colour(row.id());
      double y = 21 + 32 * i;
      svg.line("grid", 0, y + 13, Svg.WIDTH, y + 13);
      svg.name(colour, 0, y - 11, row.id());
      double[] forks = ranking.forkNanos(row);
      for (int f = 0; f < forks.length; f++) {
        svg.dot(
            colour + " fork",
            x.at(forks[f]),
            y + 7,
            2,
            "fork " + (f + 1) + ": " + Words.time(forks[f]));
      }
      if (row.nanosLow() != null && row.nanosHigh() != null) {
        svg.interval(colour, x.at(row.nanosLow()), y, x.at(row.nanosHigh()), y);
      }
      svg.dot(colour, x.at(row.nanos()), y, 4, row.id() + ": " + Words.time(row.nanos()));
    }
    return svg.toHtml("");
  }

  /** The rankings ascend in size, and all sizes are above zero. */
  public String growth(SizeTrend series, List<Standings> rankings) {
    Set<String> ids = new LinkedHashSet<>();
    for (int i = rankings.size() - 1; i >= 0; i--) {
      rankings.get(i).rows().forEach(row -> ids.add(row.id()));
    }
    return inParts(List.copyOf(ids), some -> growth(series, rankings, some));
  }

  private Svg growth(SizeTrend series, List<Standings> rankings, List<String> ids) {
    LogAxis x = LogAxis.over(rankings.stream().mapToDouble(Charts::size), LEFT, RIGHT);
    LogAxis y =
        LogAxis.over(
            rankings.stream().flatMap(r -> r.rows().stream()).mapToDouble(Row::nanos), BOTTOM, TOP);

    String bands =
        series.crossovers().isEmpty() ? "" : " A shaded band is the range of a crossover.";
    var svg =
        new Svg(
            BOTTOM + 40,
            ReportSections.metricCaption(rankings.get(0).raceCase())
                + " against size, both on log scales."
                + bands);
    for (Crossover c : series.crossovers()) {
      svg.band(
          x.at((double) c.low()),
          TOP,
          x.at((double) c.high()) - x.at((double) c.low()),
          BOTTOM - TOP);
      svg.line("mark", x.at((double) c.size()), TOP, x.at((double) c.size()), BOTTOM);
      svg.text("middle", x.at((double) c.size()), TOP - 9, Words.count(c.size()));
    }
    String unit = rankings.get(0).raceCase().sizeUnit();
    frame(
        svg, x, Words::brief, unit == null ? "size" : "size: " + label(unit, 30), y, Charts::time);
    List<Label> labels = new ArrayList<>();
    for (String id : ids) {
      List<Label> line = new ArrayList<>();
      for (Standings ranking : rankings) {
        ranking
            .row(id)
            .ifPresent(
                row -> {
                  var here =
                      new Label(id, id + order(series, id), x.at(size(ranking)), y.at(row.nanos()));
                  point(svg, row, here.x, y, " at size " + Words.brief(size(ranking)));
                  line.add(here);
                });
      }
      labels.add(join(svg, line, ""));
    }
    labels(svg, labels);
    return svg;
  }

  /**
   * Nothing unless some curve has two counts. A worst case is a dashed line of its strategy's
   * colour.
   */
  public String steps(List<StepCurve> curves) {

    List<Line> lines = new ArrayList<>();
    for (StepCurve curve : curves) {
      lines.add(new Line(curve.id(), curve.id(), "", curve.counts()));
      curve
          .find()
          .ifPresent(
              find ->
                  lines.add(
                      new Line(curve.id(), curve.id() + ", worst", " dashed", find.counts())));
    }
    lines.removeIf(line -> line.counts.size() < 2);
    List<StepCount> all = lines.stream().flatMap(line -> line.counts.stream()).toList();
    return inParts(lines, some -> steps(some, all, curves.get(0).isPerOperation()));
  }

  private Svg steps(List<Line> shown, List<StepCount> all, boolean perOperation) {
    LogAxis x = LogAxis.over(all.stream().mapToDouble(StepCount::size), LEFT, RIGHT);
    LogAxis y = LogAxis.over(all.stream().mapToDouble(StepCount::steps), BOTTOM, TOP);
    var svg =
        new Svg(
            BOTTOM + 40,
            (perOperation ? "Mean steps of an operation" : "Steps of a call")
                + " against size, both on log scales. The slope is the order of growth; the height does not show speed."
                + (shown.stream().anyMatch(line -> !line.style.isEmpty())
                    ? " A dashed line is the worst case that was found."
                    : ""));
    frame(svg, x, Words::brief, "size", y, Words::brief);
    List<Label> labels = new ArrayList<>();
    for (Line line : shown) {
      List<Label> points = new ArrayList<>();
      for (StepCount count : line.counts) {
        var point =
            new Label(line.id, line.label, x.at((double) count.size()), y.at(count.steps()));
        svg.dot(
            colour(line.id),
            point.x,
            point.y,
            2,
            "%s: %s steps at size %s"
                .formatted(line.label, Words.brief(count.steps()), Words.count(count.size())));
        points.add(point);
      }
      labels.add(join(svg, points, line.style));
    }
    labels(svg, labels);
    return svg;
  }

  String scaling(ThreadScaling scaling) {
    return inParts(scaling.ids(), some -> scaling(scaling, some));
  }

  private Svg scaling(ThreadScaling scaling, List<String> ids) {
    LogAxis x =
        LogAxis.over(scaling.counts().stream().mapToDouble(ThreadScaling::threads), LEFT, RIGHT);
    LogAxis y =
        LogAxis.over(
            scaling.counts().stream()
                .flatMapToDouble(
                    count ->
                        count.rows().stream()
                            .mapToDouble(row -> ThreadScaling.callsPerSecond(count, row.nanos()))),
            BOTTOM,
            TOP);
    var svg =
        new Svg(
            BOTTOM + 40, "Calls a second against threads, both on log scales. Higher is better.");
    for (Standings count : scaling.counts()) {
      double across = x.at(ThreadScaling.threads(count));
      svg.line("grid", across, TOP, across, BOTTOM);
      svg.text("middle", across, BOTTOM + 11, Words.count(ThreadScaling.threads(count)));
    }
    horizontals(svg, y, Words::brief);
    svg.text("middle", (LEFT + RIGHT) / 2.0, BOTTOM + 29, "threads");
    List<Label> labels = new ArrayList<>();
    for (String id : ids) {
      List<Label> points = new ArrayList<>();
      for (Standings count : scaling.counts()) {
        count
            .row(id)
            .ifPresent(
                row -> {
                  double calls = ThreadScaling.callsPerSecond(count, row.nanos());
                  var point = new Label(id, id, x.at(ThreadScaling.threads(count)), y.at(calls));
                  svg.dot(
                      colour(id),
                      point.x,
                      point.y,
                      3.2,
                      "%s: %s a second on %s"
                          .formatted(
                              id,
                              Words.brief(calls),
                              Words.count(ThreadScaling.threads(count), "thread")));
                  points.add(point);
                });
      }
      labels.add(join(svg, points, ""));
    }
    labels(svg, labels);
    return svg;
  }

  /** Draws a line through these points, and returns the last. */
  private Label join(Svg svg, List<Label> points, String style) {
    for (int i = 1; i < points.size(); i++) {
      svg.line(
          colour(points.get(i).id) + style,
          points.get(i - 1).x,
          points.get(i - 1).y,
          points.get(i).x,
          points.get(i).y);
    }
    return points.get(points.size() - 1);
  }

  private static String order(SizeTrend series, String id) {
    return series.growth().stream()
        .filter(growth -> growth.id().equals(id) && GrowthFit.isExact(growth.order()))
        .map(growth -> " ~" + growth.order())
        .findFirst()
        .orElse("");
  }

  /** Returns nothing if memory was not measured. */
  String memory(Standings ranking) {
    List<Row> rows = ranking.rows().stream().filter(row -> row.memoryBytes() != null).toList();
    return rows.size() < 2 ? "" : inParts(rows, some -> memory(ranking, rows, some));
  }

  private Svg memory(Standings ranking, List<Row> rows, List<Row> shown) {
    ToDoubleFunction<Row> bytes = row -> Math.max(1, requireNonNull(row.memoryBytes()));
    LogAxis x =
        LogAxis.over(
            DoubleStream.concat(DoubleStream.of(1, 10), rows.stream().mapToDouble(bytes)),
            LEFT,
            RIGHT);
    LogAxis y = LogAxis.over(rows.stream().mapToDouble(Row::nanos), BOTTOM, TOP);
    String at =
        ranking.raceCase().size() == null
            ? ""
            : " at size " + Words.count(ranking.raceCase().size());
    var svg =
        new Svg(
            BOTTOM + 40, "Time against memory" + at + ", both on log scales. Bottom left is best.");
    frame(
        svg,
        x,
        value -> value <= 1 ? "\u22641 B" : Words.withoutTrailingZeros(Words.bytes(value)),
        "allocated and retained, per call",
        y,
        Charts::time);
    List<Label> labels = new ArrayList<>();
    for (Row row : shown) {
      double across = x.at(bytes.applyAsDouble(row));
      point(svg, row, across, y, ", " + Words.bytes(requireNonNull(row.memoryBytes())));
      labels.add(new Label(row.id(), row.id(), across, y.at(row.nanos())));
    }
    labels(svg, labels);
    return svg;
  }

  /** One fork's iterations in order, warm-up included. */
  public String iterations(String id, ForkTiming fork) {
    List<ForkTiming.Iteration> all =
        Stream.concat(fork.warmup().stream(), fork.measured().stream()).toList();
    var svg =
        new Svg(
            BOTTOM + 24,
            "Time per call of "
                + id
                + " in each iteration of one fork, log scale. The shaded ones are warm-up.");
    LogAxis y = LogAxis.over(all.stream().mapToDouble(ForkTiming.Iteration::nanos), BOTTOM, TOP);
    double step = (Svg.WIDTH - 10.0 - LEFT) / all.size();
    svg.band(LEFT, TOP, step * fork.warmup().size(), BOTTOM - TOP);
    for (double tick : y.ticks()) {
      svg.line("grid", LEFT, y.at(tick), Svg.WIDTH - 10, y.at(tick));
      svg.text("end", LEFT - 4, y.at(tick), time(tick));
    }
    for (int i = 0; i < all.size(); i++) {
      svg.dot(
          colour(id),
          LEFT + step * (i + 0.5),
          y.at(all.get(i).nanos()),
          3,
          Words.time(all.get(i).nanos()));
    }
    svg.text("middle", (LEFT + Svg.WIDTH) / 2.0, BOTTOM + 12, "iterations, in order");
    return svg.toHtml("");
  }

  private void point(Svg svg, Row row, double x, LogAxis y, String detail) {
    if (row.nanosLow() != null && row.nanosHigh() != null) {
      svg.interval(colour(row.id()) + " thin", x, y.at(row.nanosLow()), x, y.at(row.nanosHigh()));
    }
    svg.dot(
        colour(row.id()),
        x,
        y.at(row.nanos()),
        3.2,
        row.id() + ": " + Words.time(row.nanos()) + detail);
  }

  private record Line(String id, String label, String style, List<StepCount> counts) {}

  private record Label(String id, String text, double x, double y) {}

  /** Down the right-hand side, moved apart where they would overlap. */
  private void labels(Svg svg, List<Label> labels) {
    labels.sort(Comparator.comparingDouble(Label::y));
    double y = 0;
    for (int i = 0; i < labels.size(); i++) {
      Label label = labels.get(i);
      y = Math.min(Math.max(label.y, y + 14), BOTTOM - 14.0 * (labels.size() - 1 - i));
      svg.line(colour(label.id) + " leader", label.x, label.y, RIGHT + 6, y);
      svg.name(colour(label.id), RIGHT + 8, y, label.text);
    }
  }

  private static void frame(
      Svg svg,
      LogAxis x,
      DoubleFunction<String> xFormat,
      String xTitle,
      LogAxis y,
      DoubleFunction<String> yFormat) {
    verticals(svg, x, TOP, BOTTOM, xFormat);
    horizontals(svg, y, yFormat);
    svg.text("middle", (LEFT + RIGHT) / 2.0, BOTTOM + 29, xTitle);
  }

  private static void horizontals(Svg svg, LogAxis y, DoubleFunction<String> format) {
    for (double tick : y.ticks()) {
      svg.line("grid", LEFT, y.at(tick), RIGHT, y.at(tick));
      svg.text("end", LEFT - 4, y.at(tick), format.apply(tick));
    }
  }

  private static void verticals(
      Svg svg, LogAxis x, double top, double bottom, DoubleFunction<String> format) {
    for (double tick : x.ticks()) {
      svg.line("grid", x.at(tick), top, x.at(tick), bottom);
      svg.text("middle", x.at(tick), bottom + 11, format.apply(tick));
    }
  }

  /** Long names often differ only at the end. */
  static String label(String id, int limit) {
    return id.length() <= limit
        ? id
        : id.substring(0, limit / 2) + "\u2026" + id.substring(id.length() - (limit - 1) / 2);
  }

  private static double size(Standings ranking) {
    return (double) requireNonNull(ranking.raceCase().size());
  }

  private static String time(double nanos) {
    return Words.withoutTrailingZeros(Words.time(nanos));
  }
}
