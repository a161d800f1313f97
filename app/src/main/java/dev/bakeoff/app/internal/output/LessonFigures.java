package dev.bakeoff.app.internal.output;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.io.ResultReader;
import dev.bakeoff.benchmarks.internal.report.CountSection;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.report.VerdictText;
import dev.bakeoff.benchmarks.internal.report.html.Charts;
import dev.bakeoff.benchmarks.internal.report.html.ShadedSource;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.CountResults;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Row;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * The measured parts of the lessons. Every number comes from a saved run, and so does the right
 * answer to every question.
 */
public final class LessonFigures {
  /** An effect that is smaller counts as none. */
  private static final double NOTICEABLE = 1.1;

  private final HtmlPage page = new HtmlPage();
  private final Charts charts = new Charts();
  private final String name;
  private final Run run;

  private LessonFigures(String name) {
    this.name = name;
    this.run = saved(name);
  }

  /** Draws one kind of figure from the saved run of this name. */
  public static String of(String kind, String name) {
    var figures = new LessonFigures(name);
    String right =
        switch (kind) {
          case "branches" -> figures.branches();
          case "collisions" -> figures.collisions();
          case "crossover" -> figures.crossover();
          case "pools" -> figures.pools();
          case "warm-up" -> figures.warmUp();
          case "forks" -> figures.forks();
          case "winner" -> figures.winner(figures.first());
          case "doubling" -> figures.doubling();
          case "step-times" -> figures.stepTimes();
          case "worst" -> figures.worst();
          case "doubts" -> figures.doubts();
          default -> throw new IllegalArgumentException("no figure called " + kind);
        };
    figures.page.element(
        "p class=\"soft\" data-right=\"" + right + "\"",
        "Measured on: " + figures.run.environment().describe() + ".");
    return figures.page.toString();
  }

  public static Run saved(String name) {
    return ResultReader.parse(Resources.text("lessons/" + name + ".json"));
  }

  // Each of the figures returns the value of the choice that is right.

  private CaseEvidence first() {
    return run.admissible().get(0);
  }

  private String winner(CaseEvidence evidence) {
    var standings = new Standings(evidence);
    page.paragraph(VerdictText.claim(standings));
    ReportSections.times(standings, page);
    sources(standings, standings.rows().stream().map(Row::id).toList());
    return requireNonNullElse(standings.winner(), "neither");
  }

  private String branches() {
    String right =
        winner(first().keeping(subject -> List.of("bitmask", "swar").contains(subject.name())));
    page.heading("All four");
    page.markup(
        charts.ranking(
            new Standings(first().keeping(subject -> !subject.name().equals("vector")))));
    return right;
  }

  private String collisions() {
    var sparse = new Standings(first());
    var colliding = new Standings(run.admissible().get(1));
    String worst =
        ratios(
            new Table("strategy", ">sparse", ">colliding", ">colliding / sparse"),
            sparse,
            colliding,
            "none");
    sources(sparse, List.of("hash-map", "neighbours"));
    return List.of("fastutil", "eclipse").contains(worst) ? "sets" : worst;
  }

  private String pools() {
    var varied = new Standings(first());
    var table =
        new Table(
            "strategy",
            ">one board",
            ">" + Words.count(requireNonNull(varied.raceCase().pool()), "board"),
            ">seems faster by");
    return ratios(
        table, new Standings(saved(name + "-pool-1").admissible().get(0)), varied, "neither");
  }

  /** Shows each strategy's time in two cases, and returns the one that loses most by the second. */
  private String ratios(Table table, Standings easy, Standings hard, String ifNone) {
    String worst = ifNone;
    double most = NOTICEABLE;
    for (Row row : easy.rows()) {
      double nanos = hard.row(row.id()).orElseThrow().nanos();
      double ratio = nanos / row.nanos();
      table.add(
          row.id(), Words.time(row.nanos()), Words.time(nanos), Words.number(ratio) + " times");
      worst = ratio > most ? row.id() : worst;
      most = Math.max(most, ratio);
    }
    page.table(table);
    return worst;
  }

  private String crossover() {
    SizeTrend trend = SizeTrend.of(run.admissible()).get(0);
    Standings largest = trend.sizes().get(trend.sizes().size() - 1);
    page.paragraph(VerdictText.of(trend));
    page.markup(charts.growth(trend, trend.sizes()));
    sources(largest, List.of("scan", "index"));
    return trend.crossovers().isEmpty() ? largest.first().id() : "depends";
  }

  private String warmUp() {
    String id = "vector";
    ForkTiming fork = first().forks(new SubjectId(id, null)).get(0).requireTiming();
    double cold = fork.warmup().get(0).nanos();
    double ratio = cold / fork.nanos();
    page.paragraph(
        "In its first iteration %s took %s a call. Once warm it took %s: %s times less."
            .formatted(id, Words.time(cold), Words.time(fork.nanos()), Words.number(ratio)));
    page.markup(charts.iterations(id, fork));
    return ratio > 100 ? "hundreds" : ratio > NOTICEABLE ? "few" : "hardly";
  }

  private String forks() {
    var table = new Table("strategy", ">forks", ">fastest fork", ">slowest fork", ">apart by");
    double widest = 0;
    for (Subject subject : first().measured()) {
      var times =
          first().forks(subject.id()).stream()
              .mapToDouble(f -> f.requireTiming().nanos())
              .summaryStatistics();
      double apart = times.getMax() / times.getMin() - 1;
      widest = Math.max(widest, apart);
      table.add(
          subject.name(),
          Words.count(times.getCount()),
          Words.time(times.getMin()),
          Words.time(times.getMax()),
          Words.percent(apart));
    }
    page.table(table);
    return widest > 0.02 ? "further" : widest > 0 ? "percent" : "same";
  }

  private String doubts() {
    Report found = Report.of(run);
    found.passed().stream()
        .skip(1)
        .forEach(
            p ->
                page.paragraph(
                    "%s agreed with the reference on all of %s."
                        .formatted(p.id(), Words.count(p.inputs(), "ordinary input"))));
    found.rejected().forEach(rejection -> page.verbatim(ReportSections.describe(rejection)));
    for (Rejection doubt : found.doubts()) {
      page.paragraph("Then the edge search found this, and made it as small as it could:");
      page.verbatim(
          "input:     %s\nexpected:  %s\n%-10s %s"
              .formatted(doubt.input(), doubt.expected(), doubt.id() + ":", doubt.actual()));
    }
    return !found.rejected().isEmpty() ? "random" : found.doubts().isEmpty() ? "never" : "edges";
  }

  private String doubling() {
    List<StepCurve> curves =
        run.findings().curves().stream()
            .filter(curve -> curve.workload().equals("random"))
            .toList();
    CountSection.steps(curves, false, page);
    page.markup(charts.steps(curves));
    long power = Math.round(curveOf("random", "insertion").fit().exponent());
    return power < 2 ? "two" : power == 2 ? "four" : "eight";
  }

  /** Those of merge sort, at the largest size of each workload. */
  private String stepTimes() {
    var table = new Table("numbers", ">steps", ">time", ">time of a step");
    Map<String, Double> times = new HashMap<>();
    for (SizeTrend trend : SizeTrend.of(run.admissible())) {
      String workload = requireNonNull(trend.series().workload());
      List<StepCount> counts = curveOf(workload, "merge").atGivenSizes();
      StepCount count = counts.get(counts.size() - 1);
      double nanos = trend.sizes().get(trend.sizes().size() - 1).row("merge").orElseThrow().nanos();
      table.add(
          Words.count(count.size()) + ", " + workload,
          Words.count(Math.round(count.steps())),
          Words.time(nanos),
          Words.time(nanos / count.steps()));
      times.put(workload, nanos);
    }
    page.table(table);
    var slowest = Collections.max(times.entrySet(), Map.Entry.comparingByValue());
    return slowest.getValue() > NOTICEABLE * Collections.min(times.values())
        ? slowest.getKey()
        : "neither";
  }

  private StepCurve curveOf(String workload, String id) {
    return CountResults.find(run.findings().curves(), name, workload, id).orElseThrow();
  }

  private String worst() {
    List<StepCurve> curves = run.findings().curves();
    page.markup(charts.steps(curves));
    CountSection.worstCases(curves, page);
    List<String> hurt =
        curves.stream().filter(curve -> curve.find().isPresent()).map(StepCurve::id).toList();
    return hurt.isEmpty() ? "none" : String.join(",", hurt);
  }

  /** Their source shaded by time, beside their counts of steps. */
  private void sources(Standings standings, List<String> ids) {
    List<SourceProfile> studies =
        ids.stream()
            .flatMap(
                id ->
                    SourceProfile.find(run.findings().sourceProfiles(), standings.raceCase(), id)
                        .stream())
            .toList();
    if (studies.isEmpty()) {
      return;
    }
    var steps = new Properties();
    try {
      steps.load(new StringReader(Resources.text("lessons/steps.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    page.heading("Where the time goes");
    page.element(
        "p class=\"soft\"",
        "The stronger the shade of a line, the more of the time it takes. The times are for "
            + standings.raceCase().title()
            + ".");
    ShadedSource.write(
        studies,
        id ->
            ": "
                + Words.time(standings.row(id).orElseThrow().nanos())
                + Optional.ofNullable(steps.getProperty(name + "." + id))
                    .map(count -> " (" + count + ")")
                    .orElse(""),
        page);
  }
}
