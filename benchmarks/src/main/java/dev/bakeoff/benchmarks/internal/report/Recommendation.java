package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.StrategyChoice;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One recommendation, and the form of the JSON that {@code choose} prints.
 *
 * @param strategy null if none fits
 * @param ties those that are not shown to be worse
 */
public record Recommendation(@Nullable String strategy, List<String> ties, String reason) {

  /** The arguments are those of {@link StrategyChoice#of}. */
  public static Recommendation of(
      List<CaseEvidence> series, @Nullable Long size, @Nullable Long maxBytes) {
    return of(series, size, maxBytes, VerdictText::verdict);
  }

  /** The same, with these words for the standings at a measured size. */
  public static Recommendation of(
      List<CaseEvidence> series,
      @Nullable Long size,
      @Nullable Long maxBytes,
      Function<Standings, String> verdict) {
    RaceCase any = series.get(0).raceCase();
    if (size != null && any.size() == null) {
      throw new BadInputException("--size does not apply: " + any.title() + " has no sizes");
    }
    StrategyChoice choice = StrategyChoice.of(series, size, maxBytes);
    List<StrategyChoice.Estimate> tooLarge = choice.tooLarge();
    if (choice.fitting().isEmpty()
        && !tooLarge.isEmpty()
        && tooLarge.stream().allMatch(e -> e.bytes() == null)) {
      throw new BadInputException(
          "--max-memory cannot be applied: these results hold no allocation figures");
    }
    var reason = new StringJoiner(" ");
    reason.add(
        "For "
            + any.series().title(any.size() == null ? null : choice.size())
            + (size == null && series.size() > 1 ? " (the largest measured):" : ":"));
    reason.add(choice.fitting().isEmpty() ? nothingFits(tooLarge) : best(choice, any, verdict));
    String doubts =
        VerdictText.doubts(
            series.stream()
                .flatMap(e -> e.measured().stream())
                .filter(
                    s ->
                        s.id().toString().equals(choice.strategy())
                            || choice.ties().contains(s.id().toString())));
    if (!doubts.isEmpty()) {
      reason.add(doubts.strip());
    }
    if (choice.size() != choice.near()) {
      reason.add(basis(choice));
    }
    if (!tooLarge.isEmpty() && !choice.fitting().isEmpty()) {
      reason.add(
          "Not shown to fit the memory limit: "
              + Words.list(
                  tooLarge.stream()
                      .map(e -> e.leaks() ? e.id() + " (which leaks with every call)" : e.id())
                      .toList())
              + ".");
    }
    for (Subject subject : choice.flattered()) {
      reason.add(
          "Left out: %s."
              .formatted(
                  subject.facts().untimed() != null
                      ? RankingWarnings.untimed(subject)
                      : RankingWarnings.tooFewCalls(subject, any.series().metric())));
    }
    if (choice.measured() != null) {
      RankingWarnings.of(choice.measured()).forEach(warning -> reason.add("Warning: " + warning));
    }
    choice.missing().forEach(missing -> reason.add(leftOut(missing, choice)));
    return new Recommendation(choice.strategy(), choice.ties(), reason.toString());
  }

  private static String best(
      StrategyChoice choice, RaceCase any, Function<Standings, String> verdict) {
    Standings measured = choice.measured();
    List<StrategyChoice.Estimate> fitting = choice.fitting();
    StrategyChoice.Estimate best = fitting.get(0);
    if (measured != null) {
      return fitting.size() == 1 && !(choice.tooLarge().isEmpty() && choice.flattered().isEmpty())
          ? "%s takes %s, and is the only one that %s."
              .formatted(
                  best.id(),
                  ReportSections.timeOfACall(best.nanos(), any),
                  choice.tooLarge().isEmpty() ? "is left" : "fits")
          : verdict.apply(measured) + VerdictText.emptyWinners(List.of(measured));
    }
    String reason =
        (choice.near() == choice.far()
                ? "only size %s was measured, where %s took "
                    .formatted(Words.count(choice.near()), best.id())
                : best.id() + " should take about ")
            + ReportSections.timeOfACall(best.nanos(), any);
    if (fitting.size() == 1) {
      return reason + ".";
    }
    StrategyChoice.Estimate second = fitting.get(1);
    double ratio = second.nanos() / best.nanos();
    reason += ", and %s %s times as long".formatted(second.id(), Words.number(ratio));
    if (fitting.stream().noneMatch(e -> choice.ties().contains(e.id()))) {
      return reason + ".";
    }
    return (ratio < 2
            ? "too close to call. By estimate, "
            : "not settled, since the forks are too few or the size too far from those measured. By estimate, ")
        + reason
        + ".";
  }

  private static String nothingFits(List<StrategyChoice.Estimate> all) {
    if (!all.isEmpty() && all.stream().allMatch(StrategyChoice.Estimate::leaks)) {
      return "nothing fits the memory limit, since each leaks with every call.";
    }
    return all.stream()
        .filter(e -> e.bytes() != null && !e.leaks())
        .min(Comparator.comparingDouble(e -> requireNonNull(e.bytes())))
        .map(
            e ->
                "nothing fits the memory limit; %s needs the least, %s."
                    .formatted(e.id(), Words.bytes(requireNonNull(e.bytes()))))
        .orElse("no strategy was measured on both sides of this size.");
  }

  private static String basis(StrategyChoice choice) {
    long low = Math.min(choice.near(), choice.far());
    long high = Math.max(choice.near(), choice.far());
    String sizes = "sizes " + Words.count(low) + " and " + Words.count(high);
    if (low < choice.size() && choice.size() < high) {
      return "This is interpolated between " + sizes + ".";
    }
    return "This is extrapolating from %s, so measure it before you rely on it: compare --size %d."
        .formatted(low == high ? "size " + Words.count(low) + " alone" : sizes, choice.size());
  }

  private static String leftOut(StrategyChoice.Missing missing, StrategyChoice choice) {
    String why =
        "%s has no estimate, because it was %s%s."
            .formatted(
                missing.id(),
                missing.tooSlow() ? "skipped as too slow" : "not measured",
                missing.size() < 0 ? "" : " at size " + Words.count(missing.size()));
    return choice.ties().contains(missing.id())
        ? why
            + " Where it was measured nothing beat it, so measure this size: compare --size "
            + choice.size()
            + "."
        : why;
  }

  public String text() {
    var page = PlainPage.text();
    String or = ties.isEmpty() ? "" : " (or " + String.join(", ", ties) + ")";
    page.heading(strategy == null ? "Nothing fits." : "Choose " + strategy + or + ".");
    page.paragraph(reason);
    return page.toString();
  }
}
