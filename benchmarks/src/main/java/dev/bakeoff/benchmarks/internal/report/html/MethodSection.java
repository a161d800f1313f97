package dev.bakeoff.benchmarks.internal.report.html;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.CountSection;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.page.HtmlPage;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;

/** How a run was measured and judged, and what it left out. */
final class MethodSection {
  private MethodSection() {}

  static void write(Report report, Run run, HtmlPage page) {
    page.element("h2", "How this was measured");
    page.paragraph(
        "Machine: "
            + run.environment().describe()
            + "."
            + (run.started() == null ? "" : " Started " + run.started() + "."));
    if (run.command() != null) {
      page.paragraph(
          "To repeat it"
              + (run.plan().seed() == null ? ":" : " (seed " + run.plan().seed() + "):"));
      page.verbatim(run.command());
    }
    if (!report.curves().isEmpty()) {
      page.paragraph(CountSection.NO_RANKING);
    }
    List<RaceCase> cases = run.plan().cases();
    if (cases.isEmpty() && !report.curves().isEmpty()) {
      return;
    } else if (cases.stream().anyMatch(RaceCase::holdsBenchmarks)) {
      page.paragraph(
          "Each fork is a fresh JVM that runs one benchmark, with its own JMH, set-ups, threads and JVM arguments. The counts of forks and"
              + " iterations are Bakeoff's. A time is that of one operation on one thread. Work that is done too seldom to fall within a fork is not measured (see --min-fork).");
    } else if (!cases.isEmpty()
        && cases.stream().allMatch(raceCase -> raceCase.series().metric() == Metric.FIRST_CALL)) {
      page.paragraph(
          "Each fork is a fresh JVM that loads the problem, makes one input and times one call. The JVM's own start is not in that time.");
    } else if (cases.stream().anyMatch(raceCase -> raceCase.rules().paired())) {
      long heap =
          cases.stream()
              .mapToLong(raceCase -> requireNonNullElse(raceCase.heapBytes(), 0L))
              .max()
              .orElse(0);
      page.paragraph(
          "Each fork is a fresh JVM running JMH 1.37, with a"
              + " fixed heap of up to "
              + Words.bytes((double) heap)
              + ". Forks ran in shuffled rounds, and only their time after warm-up counts.");
      page.paragraph(
          "Not measured: other numbers of threads (see --threads), other figures (see --metric), other machines, inputs unlike those in the pool,"
              + " and work that is done too seldom to fall within a fork (see --min-fork).");
    } else {
      page.paragraph(
          "Ranges come from the spread between forks, not from JMH's error bars. JMH ran the rows one after"
              + " another, so a machine that changed speed meanwhile can mislead.");
    }
    page.paragraph(
        cases.stream().anyMatch(raceCase -> raceCase.rules().legacy() != null)
            ? "This run was saved by an earlier release, and is judged as it was then: its ranges are widened for every look at the data and every pair."
            : "A range is an ordinary 95% confidence interval. A verdict asks more: its test allows for every look at the data and every rival.");
    List<String> margins =
        cases.stream()
            .map(raceCase -> Words.percent(raceCase.rules().margin()))
            .distinct()
            .toList();
    page.paragraph(
        "\"Slower\" means shown to be slower and estimated beyond the margin%s; \"tie\" means shown to be within it."
            .formatted(margins.size() == 1 ? " of " + margins.get(0) : ""));
    if (!report.sourceProfiles().isEmpty()) {
      page.paragraph(
          "A line's share is that of the samples taken in a further fork that was not counted. Time in a library counts for the line that called it. The compiler mixes the work of neighbouring lines, so read a loop as a whole.");
    }
  }
}
