package dev.bakeoff.app.internal.output;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.app.internal.Resources;
import dev.bakeoff.benchmarks.internal.files.ResultReader;
import dev.bakeoff.benchmarks.internal.report.Charts;
import dev.bakeoff.benchmarks.internal.report.HtmlPage;
import dev.bakeoff.benchmarks.internal.report.Sections;
import dev.bakeoff.benchmarks.internal.report.Summary;
import dev.bakeoff.benchmarks.internal.report.Table;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Trend;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.internal.samples.Timing;
import dev.bakeoff.core.results.Row;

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
      case "warm-up" -> figures.warmUp(run.admissible().get(0));
      case "forks" -> figures.forks(run.admissible().get(0));
      default -> throw new IllegalArgumentException("no figure called " + kind);
    }
    figures.page.element("p class=\"soft\"", "Measured on: " + run.environment().describe() + ".");
    return figures.page.toString();
  }

  public static Run saved(String name) {
    return ResultReader.parse(Resources.text("lessons/" + name + ".json"));
  }

  private void rankings(Run run) {
    for (Evidence evidence : run.admissible()) {
      var standings = new Standings(evidence);
      page.heading(Sections.title(standings));
      page.markup(charts.ranking(standings));
      Sections.ranking(standings, page);
    }
  }

  private void crossover(Run run) {
    Trend trend = Trend.of(run.admissible()).get(0);
    page.markup(charts.growth(trend, trend.sizes()));
    page.paragraph(Summary.of(trend));
  }

  private void pools(Run many, Run one) {
    var varied = new Standings(many.admissible().get(0));
    var table =
        new Table(
            "strategy",
            ">one board",
            ">" + Words.count(requireNonNull(varied.on().pool()), "board"),
            ">seems faster by");
    for (Row row : new Standings(one.admissible().get(0)).rows()) {
      double honest = varied.row(row.id()).orElseThrow().nanos();
      table.add(
          row.id(),
          Words.time(row.nanos()),
          Words.time(honest),
          Words.number(honest / row.nanos()) + " times");
    }
    page.table(table);
  }

  private void warmUp(Evidence evidence) {
    String id = "vector";
    Timing fork = evidence.forks(id).get(0).timed();
    page.markup(charts.iterations(id, fork));
    page.paragraph(
        "In its first iteration %s took %s a call. Once warm it took %s: %s times less."
            .formatted(
                id,
                Words.time(fork.warmup().get(0).nanos()),
                Words.time(fork.nanos()),
                Words.number(fork.warmup().get(0).nanos() / fork.nanos())));
  }

  private void forks(Evidence evidence) {
    var table = new Table("strategy", ">forks", ">fastest fork", ">slowest fork", ">apart by");
    for (Subject subject : evidence.measured()) {
      var times =
          evidence.forks(subject.id()).stream()
              .mapToDouble(f -> f.timed().nanos())
              .summaryStatistics();
      table.add(
          subject.id(),
          Words.count(times.getCount()),
          Words.time(times.getMin()),
          Words.time(times.getMax()),
          Words.percent(times.getMax() / times.getMin() - 1));
    }
    page.table(table);
  }
}
