package dev.bakeoff.benchmarks.internal.report.html;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.ChangeSection;
import dev.bakeoff.benchmarks.internal.report.CountSection;
import dev.bakeoff.benchmarks.internal.report.ParamGrid;
import dev.bakeoff.benchmarks.internal.report.RankingWarnings;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.report.VerdictText;
import dev.bakeoff.benchmarks.internal.report.WhySection;
import dev.bakeoff.benchmarks.internal.report.WinnersTable;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.analysis.ThreadScaling;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.SourceCoverage;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report as one file that needs no script and loads nothing. */
public final class HtmlReport {
  /** Past this, a page keeps its tables but draws no more. */
  private static final int MAX_CHARTS = 150;

  /** A longer list is folded, so that the charts are near the top. */
  private static final int MAX_OPEN_ROWS = 12;

  private final HtmlPage page = new HtmlPage();
  private final Charts charts = new Charts();

  private final Report report;
  private final Run run;
  private final PackageShortener names;

  /** The warnings that hold word for word in several rankings, which are given once. */
  private final Map<String, List<String>> placesOfCommonWarnings = new LinkedHashMap<>();

  private int chartsLeft = MAX_CHARTS;

  private HtmlReport(Report report, Run run) {
    this.report = report;
    this.run = run;
    this.names =
        new PackageShortener(
            run.plan().cases().stream().map(raceCase -> raceCase.series().problem()).toList());
    page.shorten(names);
    for (Standings ranking : report.standings()) {
      RankingWarnings.of(ranking)
          .forEach(
              text ->
                  placesOfCommonWarnings
                      .computeIfAbsent(text, t -> new ArrayList<>())
                      .add(ranking.raceCase().title()));
    }
    placesOfCommonWarnings.values().removeIf(places -> places.size() < 2);
  }

  public static String of(Report report, Run run) {
    return new HtmlReport(report, run).render();
  }

  private String render() {
    List<SizeTrend> all = report.trends();
    List<String> problems =
        Stream.concat(
                all.stream().map(s -> s.series().problem()),
                report.curves().stream().map(StepCurve::problem))
            .distinct()
            .toList();
    String title =
        "Bakeoff: "
            + (problems.isEmpty() || problems.size() > 3
                ? Words.count(problems.size(), "problem")
                : Words.list(problems));
    page.begin(title, HtmlPage.style("report.css"));
    if (report.showsChanges()) {
      page.element("h2", "Old against new");
      ChangeSection.write(report, page, true);
      report.outcome().changes().forEach(this::why);
    } else {
      ReportSections.notes(report, NoteKind.Place.BEFORE_VERDICT, page);
      ReportSections.notes(report, NoteKind.Place.AFTER_VERDICT, page);
    }
    // In the gate of a suite, a ranking would only repeat its row of the changes.
    List<ParamGrid> grids =
        report.sourceProfiles().isEmpty() && !report.showsChanges() ? ParamGrid.in(all) : List.of();
    List<SizeTrend> ranked =
        ParamGrid.without(grids, all).stream()
            .filter(trend -> trend.sizes().get(0).raceCase().holdsRivals())
            .toList();
    if (!ranked.isEmpty()
        || (!report.showsChanges() && grids.isEmpty() && report.curves().isEmpty())) {
      picks(ranked);
    }
    Runnable overview =
        () -> {
          winners(ranked);
          grids.forEach(grid -> grid.write(page));
          if (ranked.size() < 2) {
            remarks();
          }
          scaling(ThreadScaling.of(ranked));
        };
    if (ranked.size() == 1) {
      series(ranked.get(0), 0, false, overview);
    } else {
      overview.run();
      for (int i = 0; i < ranked.size(); i++) {
        series(ranked.get(i), i, ranked.size() > VerdictText.MAX_VERDICTS, () -> {});
      }
    }
    CountSection.byWorkload(report.curves())
        .forEach(
            (name, curves) -> {
              if (ranked.stream().noneMatch(trend -> curvesOf(trend).equals(curves))) {
                page.element("h2", CountSection.heading(name));
                page.markup("<div class=\"pair\">");
                chart(() -> charts.steps(curves));
                page.markup("</div>");
                counts(curves);
              }
            });
    if (!report.rejected().isEmpty() || !report.doubts().isEmpty()) {
      page.element("h2", report.doubts().isEmpty() ? "Rejected strategies" : "Disagreements");
      ReportSections.rejections(report, page);
    }
    List<SourceCoverage> partly =
        report.sourceCoverage().stream().filter(c -> !c.excerpts().isEmpty()).toList();
    if (!partly.isEmpty()) {
      page.element("h2", "Lines that the cross-check never reached");
      ShadedSource.missed(partly, page);
    }
    if (!report.profiles().isEmpty()) {
      page.element("h2", "Profiles");
      ReportSections.profiles(report, page);
    }
    method();
    return page.end();
  }

  private void picks(List<SizeTrend> all) {
    page.element("h2", "What to pick");
    page.markup("<div class=\"pair\"><div class=\"half\">");
    (all.isEmpty() ? List.of("Nothing was measured.") : VerdictText.opening(all))
        .forEach(verdict -> page.element("p class=\"pick\"", verdict));
    // A single series follows at once, with its own charts.
    if (all.size() > 1) {
      remarks();
      page.markup("</div><div class=\"half\">");
      page.element("a href=\"#s0\"", all.get(0).series().title());
      chart(() -> timesOf(all.get(0)));
    }
    page.markup("</div></div>");
  }

  private String timesOf(SizeTrend series) {
    List<Standings> sized =
        series.sizes().stream()
            .filter(r -> r.raceCase().size() != null && r.raceCase().size() > 0)
            .toList();
    return sized.size() > 1
        ? charts.growth(series, sized)
        : charts.ranking(series.sizes().get(series.sizes().size() - 1));
  }

  private void remarks() {
    page.markup("<div id=\"warnings\"></div>");
    placesOfCommonWarnings.forEach(
        (text, places) ->
            page.warning(
                places.size() == report.standings().size()
                    ? text
                    : "%s (In %s.)"
                        .formatted(
                            text,
                            places.size() > 3
                                ? places.size() + " rankings, which are marked"
                                : String.join("; ", places))));
    ReportSections.commonRemarks(report.standings(), page);
    ReportSections.agreement(report, page);
    if (run.plan().cases().stream().anyMatch(raceCase -> !raceCase.rules().paired())) {
      page.paragraph(
          "These results were imported from JMH, so nothing has checked that the rows give the same answers.");
    }
    report
        .notes(NoteKind.Place.ASIDE)
        .forEach(note -> page.element("p class=\"soft\"", note.toString()));
  }

  private void winners(List<SizeTrend> all) {
    if (!all.isEmpty() && report.rankings().size() > 1) {
      Table winners = WinnersTable.of(all);
      if (winners.rows().size() > MAX_OPEN_ROWS) {
        page.folded("Who wins where", () -> page.table(winners));
      } else {
        page.element("h2", "Who wins where");
        page.table(winners);
      }
      if (all.size() > VerdictText.MAX_VERDICTS) {
        page.folded(
            "Contents",
            () ->
                IntStream.range(0, all.size())
                    .forEach(
                        i ->
                            page.element(
                                "a class=\"jump\" href=\"#s" + i + "\"",
                                all.get(i).series().title())));
      }
      all.stream()
          .map(HtmlReport::sizeMeaning)
          .flatMap(Optional::stream)
          .distinct()
          .limit(3)
          .forEach(text -> page.element("p class=\"soft\"", text));
    }
  }

  private static Optional<String> sizeMeaning(SizeTrend trend) {
    RaceCase raceCase = trend.sizes().get(0).raceCase();
    if (raceCase.size() == null) {
      return Optional.empty();
    }
    String unit = raceCase.sizeUnit();
    return Optional.of(
        unit == null
            ? "Size is the number from which the workload makes an input."
            : raceCase.pool() == null
                ? "Size is the value of " + unit + "."
                : "In %s, size counts %s.".formatted(raceCase.series().problem(), unit));
  }

  private void scaling(List<ThreadScaling> all) {
    if (!all.isEmpty()) {
      page.element("h2", "Across threads");
    }
    for (ThreadScaling scaling : all) {
      ReportSections.scaling(scaling, page);
      page.markup("<div class=\"pair\">");
      chart(() -> charts.scaling(scaling));
      page.markup("</div>");
    }
  }

  private void series(SizeTrend series, int index, boolean withVerdict, Runnable afterCharts) {
    page.markup("<section id=\"s" + index + "\">");
    List<Standings> rankings = series.sizes();
    page.element(
        "h2",
        rankings.size() == 1 ? ReportSections.title(rankings.get(0)) : series.series().title());
    if (withVerdict) {
      page.element("p class=\"pick\"", VerdictText.of(series));
    }

    page.markup("<div class=\"pair\">");
    Standings last = rankings.get(rankings.size() - 1);
    curve(last);
    chart(() -> timesOf(series));
    List<StepCurve> curves = curvesOf(series);
    if (!curves.isEmpty()) {
      chart(() -> charts.steps(curves));
    }
    if (!Sweep.isOne(last.raceCase())) {
      chart(() -> charts.memory(last));
    }
    page.markup("</div>");
    CountSection.slowerSteps(report, series, page);
    if (rankings.size() == 1) {
      if (report.rankings().size() == 1) {
        sizeMeaning(series).ifPresent(text -> page.element("p class=\"soft\"", text));
      }
      times(last);
      afterCharts.run();
      why(last);
    } else {
      afterCharts.run();
      // Reasons show best at the largest size, so that one's stay in sight.
      why(last);
      for (Standings ranking : rankings) {
        String warned = RankingWarnings.of(ranking).isEmpty() ? "" : ", with a warning";
        page.folded(
            ReportSections.title(ranking) + ": " + VerdictText.outcome(ranking) + warned,
            () -> {
              page.paragraph(VerdictText.of(ranking));
              page.markup("<div class=\"pair\">");
              curve(ranking);
              chart(() -> charts.ranking(ranking));
              page.markup("</div>");
              times(ranking);
              if (!ranking.equals(last)) {
                why(ranking);
              }
            });
      }
    }
    if (!series.growth().isEmpty()) {
      page.folded("How the times grow", () -> ReportSections.growth(series, report.curves(), page));
    }
    if (!curves.isEmpty()) {
      page.heading("How the steps grow");
      counts(curves);
    }
    page.markup("</section>");
  }

  private List<StepCurve> curvesOf(SizeTrend trend) {
    return report.curves().stream()
        .filter(
            curve ->
                curve.problem().equals(trend.series().problem())
                    && curve.workload().equals(trend.series().workload()))
        .toList();
  }

  private void counts(List<StepCurve> curves) {
    CountSection.orders(curves, page);
    CountSection.worstCases(curves, page);
    page.folded("The counts", () -> CountSection.steps(curves, true, page));
  }

  private void curve(Standings ranking) {
    Sweep.of(ranking).ifPresent(sweep -> chart(() -> SweepChart.of(sweep, ranking.raceCase())));
  }

  /** The leader beside the last, and then the rest. */
  private void why(Standings ranking) {
    List<SourceProfile> all =
        ranking.rows().stream()
            .flatMap(
                row ->
                    SourceProfile.find(report.sourceProfiles(), ranking.raceCase(), row.id())
                        .stream())
            .toList();
    if (all.isEmpty() || report.showsChanges()) {
      return;
    }
    Function<String, String> time =
        id ->
            ", "
                + ReportSections.timeOfACall(
                    ranking.row(id).orElseThrow().nanos(), ranking.raceCase());
    Long size = ranking.raceCase().size();
    page.heading("Where the time goes" + (size == null ? "" : " at size " + Words.count(size)));
    ShadedSource.write(
        Stream.of(all.get(0), all.get(all.size() - 1)).distinct().toList(), time, page);
    if (all.size() > 2) {
      page.folded(
          "The others", () -> ShadedSource.write(all.subList(1, all.size() - 1), time, page));
    }
  }

  private void why(BuildChanges.Line change) {
    List<SourceProfile> builds = WhySection.builds(change, report.sourceProfiles());
    WhySection.extraTime(change, report.sourceProfiles(), page);
    if (!builds.isEmpty() && change.change().verdict() == Change.Kind.REGRESSED) {
      ShadedSource.write(builds, id -> "", page);
    } else if (!builds.isEmpty()) {
      page.folded(
          "The source of %s on %s".formatted(change.change().id(), change.raceCase().title()),
          () -> ShadedSource.write(builds, id -> "", page));
    }
  }

  private void times(Standings ranking) {
    ReportSections.times(ranking, page);
    List<String> warnings = RankingWarnings.of(ranking);
    warnings.stream()
        .filter(text -> !placesOfCommonWarnings.containsKey(text))
        .forEach(page::warning);
    if (warnings.stream()
        .map(placesOfCommonWarnings::get)
        .anyMatch(places -> places != null && places.size() < report.standings().size())) {
      page.element("a class=\"jump\" href=\"#warnings\"", "With a warning");
    }
    if (chartsLeft <= 0) {
      return;
    }
    var table = new Table("strategy", "JVM", ">forks", "time of each, in order");
    for (Row row : ranking.rows()) {
      String times =
          ranking.forksOf(row).stream()
              .map(Sample::requireTiming)
              .map(f -> Words.time(f.nanos()) + (f.settled() ? "" : " (not warm)"))
              .collect(Collectors.joining(", "));
      table.add(row.id(), requireNonNullElse(row.jvm(), ""), Words.count(row.forks()), times);
    }
    page.folded("Each fork's samples", () -> page.table(table));
  }

  private void chart(Supplier<String> draw) {
    if (chartsLeft-- > 0) {
      page.markup(draw.get());
    }
  }

  private void method() {
    MethodSection.write(report, run, page);
    if (!names.packages().isEmpty()) {
      page.paragraph("The classes are in " + Words.shortenedList(names.packages(), 5) + ".");
    }
    if (chartsLeft < 0) {
      page.paragraph(
          "Only the first " + MAX_CHARTS + " charts are drawn. The tables hold every result.");
    }
  }
}
