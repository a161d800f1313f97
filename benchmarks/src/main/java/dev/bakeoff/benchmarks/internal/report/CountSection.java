package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.benchmarks.internal.report.page.Table;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.SlowerSteps;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.text.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The counted steps of a report. Rows keep the problem's order, so that none looks like a winner.
 */
public final class CountSection {
  public static final String NO_RANKING =
      "A step is a call, a turn of a loop, or an element that is allocated or copied, in the JDK too. Steps show how work grows. They cannot say which is faster: compare does that.";

  private static final int SHOWN_SIZES = 4;
  private static final int MAX_SLOWER_STEPS = 3;

  private CountSection() {}

  /** The curves of each workload of each problem, by their title. */
  public static Map<String, List<StepCurve>> byWorkload(List<StepCurve> curves) {
    return curves.stream()
        .collect(
            Collectors.groupingBy(
                curve -> curve.problem() + ", " + Words.cut(curve.workload(), 60),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  /**
   * All of it.
   *
   * @param verbose whether to show every size, and not only the largest
   */
  static void write(Report report, boolean verbose, Page page) {
    write(report, page, curves -> steps(curves, verbose, page));
  }

  static void writeWithoutCounts(Report report, Page page) {
    write(report, page, curves -> {});
  }

  private static void write(Report report, Page page, Consumer<List<StepCurve>> counts) {
    byWorkload(report.curves())
        .forEach(
            (title, curves) -> {
              page.heading(heading(title));
              orders(curves, page);
              counts.accept(curves);
              worstCases(curves, page);
            });
  }

  public static String heading(String workloadTitle) {
    return workloadTitle + ": how the steps grow";
  }

  public static void orders(List<StepCurve> curves, Page page) {
    boolean operations = curves.stream().anyMatch(StepCurve::isPerOperation);
    var table =
        new Table(
            "strategy",
            operations ? "mean operation" : "order",
            "costliest",
            "worst found",
            "claimed",
            "borne out");
    for (StepCurve curve : curves) {
      table.add(
          curve.id(),
          curve.fit().name(),
          operations ? curve.fitOfCostliest().name() : "",
          curve.worst() == null
              ? ""
              : curve
                  .find()
                  .map(find -> find.counts().size() > 1 ? find.fit().name() : "one input")
                  .orElse("none"),
          requireNonNullElse(curve.claimed(), ""),
          borneOut(curve));
    }
    page.table(table);
    curves.stream()
        .filter(curve -> curve.obstacle() != null)
        .forEach(
            curve ->
                page.paragraph(
                    "The order of %s is unclear: %s.".formatted(curve.id(), curve.obstacle())));
    curves.stream()
        .filter(curve -> curve.cutShort() != null)
        .forEach(
            curve ->
                page.warning(
                    "%s could be counted no further: %s.".formatted(curve.id(), curve.cutShort())));
  }

  static String borneOut(StepCurve curve) {
    Boolean holds = curve.claimHolds();
    return holds != null
        ? (holds ? "yes" : "NO")
        : curve.claimed() == null || curve.obstacle() != null ? "" : "not in n alone";
  }

  public static void steps(List<StepCurve> curves, boolean everySize, Page page) {
    boolean operations = curves.stream().anyMatch(StepCurve::isPerOperation);
    var table =
        new Table(
            "strategy",
            ">size",
            operations ? ">mean steps" : ">steps",
            ">ratio",
            ">costliest",
            ">allocated");
    for (StepCurve curve : curves) {
      boolean given = !everySize && !curve.atGivenSizes().isEmpty();
      List<StepCount> counts = given ? curve.atGivenSizes() : curve.counts();
      int first = everySize || given ? 0 : Math.max(0, counts.size() - SHOWN_SIZES);
      for (int i = first; i < counts.size(); i++) {
        StepCount count = counts.get(i);
        table.add(
            i == first ? curve.id() : "",
            Words.count(count.size()),
            steps(count.steps()),
            i == 0 ? "" : Words.number(count.steps() / counts.get(i - 1).steps()),
            count.costliest() == null ? "" : steps(count.costliest()),
            Words.bytes(count.allocatedBytes()));
      }
    }
    if (!table.rows().isEmpty()) {
      page.table(table);
    }
  }

  private static String steps(double steps) {
    return steps < 100
        ? Words.withoutTrailingZeros(Words.number(steps))
        : Words.count(Math.round(steps));
  }

  public static void worstCases(List<StepCurve> curves, Page page) {
    curves.forEach(curve -> curve.find().ifPresent(find -> page.verbatim(describe(curve, find))));
    List<StepCurve> spared =
        curves.stream().filter(curve -> curve.worst() != null && curve.find().isEmpty()).toList();
    if (!spared.isEmpty()) {
      List<WorstCase> searches =
          spared.stream().map(curve -> requireNonNull(curve.worst())).toList();
      int small = searches.stream().mapToInt(WorstCase::smallInputs).min().orElseThrow();
      page.paragraph(
          "No input was found on which the steps of %s grow faster. There may still be one. The search tried %s%s (%s)%s."
              .formatted(
                  Words.shortenedList(spared.stream().map(StepCurve::id).toList(), 8),
                  spared.size() > 1 ? "at least " : "",
                  Words.count(
                      searches.stream().mapToInt(WorstCase::patterns).min().orElseThrow(),
                      "pattern"),
                  String.join("; ", searches.get(0).kinds()),
                  small == 0 ? "" : ", and " + Words.count(small, "small input")));
    }
  }

  private static String describe(StepCurve curve, WorstCase.Find find) {
    long largest = curve.counts().get(curve.counts().size() - 1).size();
    StepCount last =
        find.counts().stream().reduce((a, b) -> b.size() <= largest ? b : a).orElseThrow();
    var text = new StringJoiner("\n");
    text.add(
        find.counts().size() > 1
            ? "%s has a worst case of %s, where its workload gives %s"
                .formatted(curve.id(), find.fit().name(), curve.fit().name())
            : "%s has a costly input, which may be the start of a worst case"
                .formatted(curve.id()));
    text.add("  pattern: " + find.pattern());
    text.add("  input:   " + find.input());
    text.add(
        "  steps:   %s at size %s%s"
            .formatted(
                steps(last.steps()),
                Words.count(last.size()),
                curve.counts().stream()
                    .filter(count -> count.size() == last.size())
                    .map(count -> ", against " + steps(count.steps()))
                    .findFirst()
                    .orElse("")));
    WorstCase.Timing timing = find.timing();
    text.add(
        "  time:    "
            + (timing == null
                ? "it could not be timed"
                : "about %s at size %s, against %s%s"
                    .formatted(
                        Words.time(timing.nanos()),
                        Words.count(find.size()),
                        Words.time(timing.usualNanos()),
                        timing.nanos() > 1.2 * timing.usualNanos()
                            ? ""
                            : ", so the clock does not confirm it")));
    return text.add("  race:    " + find.replay()).toString();
  }

  /** What the counts add to a race, in a few sentences. */
  static void besideTimes(Report report, Page page) {
    Map<String, List<StepCurve>> all = byWorkload(report.curves());
    all.forEach(
        (title, curves) -> {
          Map<String, List<String>> byOrder =
              curves.stream()
                  .collect(
                      Collectors.groupingBy(
                          curve -> curve.fit().name(),
                          LinkedHashMap::new,
                          Collectors.mapping(StepCurve::id, Collectors.toList())));
          page.paragraph(
              byOrder.entrySet().stream()
                  .map(order -> order.getKey() + " for " + Words.shortenedList(order.getValue(), 5))
                  .collect(
                      Collectors.joining(
                          "; ",
                          "Order of the counted steps"
                              + (all.size() > 1 ? " on " + title : "")
                              + ": ",
                          ".")));
          curves.stream()
              .filter(curve -> Boolean.FALSE.equals(curve.claimHolds()))
              .forEach(
                  curve ->
                      page.warning(
                          "%s claims %s, but on %s its steps grow as %s."
                              .formatted(
                                  curve.id(),
                                  curve.claimed(),
                                  Words.cut(curve.workload(), 60),
                                  curve.fit().name())));
        });
    report.trends().forEach(trend -> slowerSteps(report, trend, page));
    all.values().forEach(curves -> worstCases(curves, page));
  }

  public static void slowerSteps(Report report, SizeTrend trend, Page page) {
    List<String> all =
        SlowerSteps.of(trend, report.curves()).stream()
            .sorted(Comparator.comparingDouble(slower -> -slower.factor()))
            .map(
                slower ->
                    "%s (%s times, from size %s to %s)"
                        .formatted(
                            slower.id(),
                            Words.number(slower.factor()),
                            Words.count(slower.from()),
                            Words.count(slower.to())))
            .toList();
    if (!all.isEmpty()) {
      page.paragraph(
          "On %s, time grows faster than steps for %s, as when data outgrows a cache or branches can no longer be learned."
              .formatted(trend.series().title(), Words.shortenedList(all, MAX_SLOWER_STEPS)));
    }
  }
}
