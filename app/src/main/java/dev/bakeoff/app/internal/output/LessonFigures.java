package dev.bakeoff.app.internal.output;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.app.internal.Resources;
import dev.bakeoff.benchmarks.internal.files.ResultReader;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Ranking;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.analysis.Row;
import dev.bakeoff.core.internal.samples.Fork;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;

/** The measured parts of the lessons. Every number comes from a saved run. */
public final class LessonFigures {
  private final HtmlPage page = new HtmlPage();
  private final Charts charts = new Charts();

  private LessonFigures() {}

  /** Draws one kind of figure from the saved run of this name. */
  public static String of(String kind, String name) {
    var figures = new LessonFigures();
    Run run = saved(name);
    switch (kind) {
      case "rankings" -> figures.rankings(run);
      case "crossover" -> figures.crossover(run);
      case "pools" -> figures.pools(run, saved(name + "-pool-1"));
      case "warm-up" -> figures.warmUp(run.heats().get(0));
      case "forks" -> figures.forks(run.heats().get(0));
      default -> throw new IllegalArgumentException("no figure called " + kind);
    }
    figures.page.element("p class=\"soft\"", "Measured on: " + run.environment().describe() + ".");
    return figures.page.toString();
  }

  public static Run saved(String name) {
    return ResultReader.parse(Resources.text("lessons/" + name + ".json"));
  }

  private void rankings(Run run) {
    for (Heat heat : run.heats()) {
      Ranking ranking = Ranking.of(heat, run.margin());
      page.heading(Sections.title(ranking));
      page.markup(charts.ranking(ranking, heat));
      Sections.ranking(ranking, page);
    }
  }

  private void crossover(Run run) {
    SeriesReport series = SeriesReport.of(Report.of(run)).iterator().next();
    page.markup(charts.growth(series, series.rankings()));
    page.paragraph(series.verdict());
  }

  private void pools(Run many, Run one) {
    Ranking varied = Ranking.of(many.heats().get(0), many.margin());
    var table =
        new Table(
            "strategy",
            ">one board",
            ">" + Words.count(requireNonNull(varied.pool()), "board"),
            ">seems faster by");
    for (Row row : Ranking.of(one.heats().get(0), one.margin()).rows()) {
      double honest = varied.row(row.id()).orElseThrow().nanos();
      table.add(
          row.id(),
          Words.time(row.nanos()),
          Words.time(honest),
          Words.number(honest / row.nanos()) + " times");
    }
    page.table(table);
  }

  private void warmUp(Heat heat) {
    Lane lane = heat.lane("vector");
    Fork fork = lane.forks().get(0);
    page.markup(charts.iterations(lane.id(), fork));
    page.paragraph(
        "In its first iteration %s took %s a call. Once warm it took %s: %s times less."
            .formatted(
                lane.id(),
                Words.time(fork.warmup().get(0).nanos()),
                Words.time(fork.nanos()),
                Words.number(fork.warmup().get(0).nanos() / fork.nanos())));
  }

  private void forks(Heat heat) {
    var table = new Table("strategy", ">forks", ">fastest fork", ">slowest fork", ">apart by");
    for (Lane lane : heat.lanes()) {
      var times = lane.forks().stream().mapToDouble(Fork::nanos).summaryStatistics();
      table.add(
          lane.id(),
          Words.count(times.getCount()),
          Words.time(times.getMin()),
          Words.time(times.getMax()),
          Words.percent(times.getMax() / times.getMin() - 1));
    }
    page.table(table);
  }
}
