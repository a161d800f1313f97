package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts standings into words that claim no more than was shown. */
public final class VerdictText {
  /**
   * A range whose upper end exceeds the estimate by more than this factor is shown only as "very
   * wide".
   */
  static final double WIDEST_REACH = 3;

  /** Over a wider range of sizes, a straight line says too little of where two curves cross. */
  private static final long WIDEST_CROSSOVER = 30;

  /** More series than this do not each get a sentence at the head of a report. */
  public static final int MAX_VERDICTS = 3;

  private VerdictText() {}

  public static String of(Standings standings) {
    return verdict(standings) + doubts(List.of(standings)) + emptyWinners(List.of(standings));
  }

  /**
   * Repeats the warning on a winner that may do no work, since a verdict is often read by itself.
   */
  static String emptyWinners(List<Standings> rankings) {
    return rankings.stream()
        .filter(
            r ->
                r.result() == Standings.Result.WINNER
                    && DeadCodeDetector.suspects(r.evidence()).contains(r.leader()))
        .map(r -> " But " + r.winner() + " may be doing no work: an empty method is as slow.")
        .distinct()
        .collect(Collectors.joining());
  }

  /** A sentence, with a space before it, for each doubt or leak in what a reader might pick. */
  static String doubts(List<Standings> rankings) {
    return doubts(
        rankings.stream()
            .flatMap(
                r ->
                    r.rows().stream()
                        .filter(row -> row.verdict() != Verdict.SLOWER)
                        .map(r::subjectOf)));
  }

  static String doubts(Stream<Subject> subjects) {
    Map<String, String> sentences = new LinkedHashMap<>();
    subjects.forEach(
        subject -> {
          String doubt = subject.facts().doubt();
          if (doubt != null) {
            sentences.putIfAbsent(
                subject.id() + " doubt",
                "%s is in doubt: it %s"
                    .formatted(
                        subject.id(),
                        subject.facts() instanceof SubjectFacts.OfBenchmark
                            ? doubt
                            : "disagrees with the reference on " + Words.cut(doubt, 60)));
          }
          RankingWarnings.leak(subject)
              .ifPresent(leak -> sentences.putIfAbsent(subject.id() + " leak", leak));
        });
    return sentences.isEmpty() ? "" : " But " + String.join("; ", sentences.values()) + ".";
  }

  static String verdict(Standings standings) {
    CaseEvidence evidence = standings.evidence();
    int skipped = evidence.raceCase().subjects().size() - evidence.withoutFailure().size();
    String claim = claim(standings);
    if (skipped > 0) {
      claim =
          "%s; NOT MEASURED: %s."
              .formatted(
                  claim.substring(0, claim.length() - 1),
                  Words.count(skipped, "other " + ReportSections.noun(standings.raceCase())));
    }
    return switch (standings.result()) {
      case LIKELY_WINNER, TOO_FEW_FORKS, UNRELIABLE, TOO_CLOSE ->
          sweep(standings).isPresent() || !standings.raceCase().rules().paired()
              ? claim
              : claim + " " + remedy(standings);
      case INCOMPLETE, ALONE, WINNER, TIE -> claim;
    };
  }

  /** The verdict for a reader who cannot run it again. */
  public static String claim(Standings standings) {
    return sweep(standings).map(SweepText::claim).orElseGet(() -> ofRivals(standings));
  }

  /** Nothing where the times cannot be relied on, which is then the thing to say. */
  static Optional<Sweep> sweep(Standings standings) {
    return Sweep.of(standings)
        .filter(sweep -> standings.unresolved().stream().allMatch(Ruling::isOpen));
  }

  private static String ofRivals(Standings standings) {
    List<Row> rows = standings.rows();
    Row first = standings.first();
    return switch (standings.result()) {
      case INCOMPLETE -> "No verdict: the run stopped before every strategy had been measured.";
      case ALONE ->
          "%s takes %s; nothing else was measured here."
              .formatted(
                  first.id(), ReportSections.timeOfACall(first.nanos(), standings.raceCase()));
      case WINNER ->
          "%s wins: %s%s."
                  .formatted(
                      first.id(), rows.size() > 2 ? "the runner-up " : "", takes(rows.get(1)))
              + (RankingWarnings.allowance(standings.rulings()).isPresent()
                  ? " This rests on an assumption: see the warning."
                  : "");
      case TIE -> {
        List<Row> tied = with(rows, Verdict.TIE);
        yield "A tie: %s %s within %s of %s, so choose among them on other grounds."
                .formatted(
                    names(tied),
                    tied.size() == 1 ? "is" : "are",
                    Words.percent(standings.raceCase().rules().margin()),
                    first.id())
            + out(rows);
      }
      case LIKELY_WINNER ->
          "%s is likely to win: %s."
                  .formatted(first.id(), against(with(rows, Verdict.UNRESOLVED).get(0)))
              + out(rows);
      case TOO_FEW_FORKS -> open("No verdict, as there were too few forks", standings);
      case UNRELIABLE ->
          isLeaderFlattered(standings) ? withoutLeader(standings) : open("No verdict", standings);
      case TOO_CLOSE -> open("Too close to call", standings);
    };
  }

  private static boolean isLeaderFlattered(Standings standings) {
    return standings.leader().facts().untimed() != null
        && standings.rulings().stream().allMatch(r -> r.obstacle() == Ruling.Obstacle.UNTIMED);
  }

  private static String withoutLeader(Standings standings) {
    var rest = new Standings(standings.evidence().keeping(s -> !s.equals(standings.leader())));
    return "No verdict: %s looks fastest, but does work that is not timed."
            .formatted(standings.first().id())
        + (rest.rows().size() > 1 ? " Without it, %s.".formatted(outcome(rest)) : "");
  }

  private static String open(String why, Standings standings) {
    List<Row> open = with(standings.rows(), Verdict.UNRESOLVED);
    String leader = standings.first().id();
    if (open.stream().allMatch(row -> row.ratioLow() == null)) {
      return "%s: %s leads by estimate, but with a single fork no interval can be given."
          .formatted(why, leader);
    }
    List<Row> best =
        standings.rows().stream().filter(row -> row.verdict() != Verdict.SLOWER).toList();
    return (best.size() == 2
            ? "%s: against %s, %s.".formatted(why, leader, against(open.get(0)))
            : "%s: any of %s may be the best. Against %s, %s."
                .formatted(why, names(best), leader, against(open.get(0))))
        + out(standings.rows());
  }

  /** A sentence, with a space before it, on those that are shown to be slower. */
  private static String out(List<Row> rows) {
    List<Row> out = with(rows, Verdict.SLOWER);
    return out.isEmpty() ? "" : " %s %s out.".formatted(names(out), out.size() == 1 ? "is" : "are");
  }

  /** What its range shows of a row, beside the leader. */
  private static String against(Row row) {
    Double low = row.ratioLow();
    Double high = row.ratioHigh();
    if (low == null || high == null || high >= 2) {
      return takes(row);
    }
    String most = Words.wholePercent(high - 1);
    return low >= 1
        ? "%s is %s to %s slower"
            .formatted(row.id(), Words.wholePercent(low - 1).replace("%", ""), most)
        : "%s is between %s faster and %s slower"
            .formatted(row.id(), Words.wholePercent(1 - low), most);
  }

  static String takes(Row row) {
    String ratio = "%s takes %s times as long".formatted(row.id(), Words.number(row.ratio()));
    Double low = row.ratioLow();
    Double high = row.ratioHigh();
    if (low == null || high == null || high > WIDEST_REACH * row.ratio()) {
      return low != null && low > 1
          ? "%s by estimate and at least %s times; there were too few forks to say more"
              .formatted(ratio, Words.number(low))
          : ratio + " by estimate";
    }
    return "%s, between %s and %s".formatted(ratio, Words.number(low), Words.number(high));
  }

  private static String remedy(Standings standings) {

    if (!standings.unresolved().stream().allMatch(Ruling::isOpen)) {
      return "More time alone will not settle this: see the warning.";
    }
    return "About %s more of --budget %s."
        .formatted(
            Words.roughDuration(Math.max(1, standings.secondsToDecide())),
            standings.result() == Standings.Result.LIKELY_WINNER
                ? "should make that certain"
                : "might settle it");
  }

  /** Who wins where. */
  public static String of(SizeTrend trend) {
    List<Standings> sizes = trend.sizes();
    if (sizes.size() == 1) {
      return of(sizes.get(0));
    }
    if (sizes.stream().allMatch(standings -> standings.rows().size() == 1)) {
      return "Only one strategy was measured at each size, so there is nothing to choose.";
    }
    var text = new StringJoiner(" ");
    for (Crossover c : trend.crossovers()) {
      text.add(crossover(c));
    }
    Map<String, List<String>> sizesByOutcome = new LinkedHashMap<>();
    for (Standings standings : sizes) {
      Long size = standings.raceCase().size();
      sizesByOutcome
          .computeIfAbsent(outcome(standings), o -> new ArrayList<>())
          .add(size == null ? "unknown" : Words.count(size));
    }
    sizesByOutcome.forEach(
        (outcome, at) ->
            text.add(
                at.size() == sizes.size()
                    ? "At every size measured, " + outcome + "."
                    : "At %s %s, %s."
                        .formatted(at.size() == 1 ? "size" : "sizes", Words.list(at), outcome)));
    long skipped =
        sizes.stream()
            .filter(s -> s.evidence().withoutFailure().size() < s.raceCase().subjects().size())
            .count();
    if (skipped > 0) {
      text.add("At %d of these sizes a rival was NOT MEASURED.".formatted(skipped));
    }
    return text + doubts(sizes) + emptyWinners(sizes);
  }

  private static String crossover(Crossover c) {
    String range = "between %s and %s".formatted(Words.count(c.low()), Words.count(c.high()));
    return c.high() > WIDEST_CROSSOVER * Math.max(1, c.low())
        ? "%s gives way to %s at some size %s.".formatted(c.below(), c.above(), range)
        : "%s is fastest below a size of about %s, and %s above it (they cross %s)."
            .formatted(c.below(), Words.count(c.size()), c.above(), range);
  }

  /** What a report opens with: a verdict for each series, or one for all. */
  public static List<String> opening(List<SizeTrend> trends) {
    return trends.size() > MAX_VERDICTS
        ? List.of(overview(trends.stream().flatMap(trend -> trend.sizes().stream()).toList()))
        : trends.stream()
            .map(trend -> (trends.size() > 1 ? trend.series().title() + ": " : "") + of(trend))
            .toList();
  }

  /** For more series than can each have a sentence. */
  private static String overview(List<Standings> rankings) {
    Map<String, Long> counts =
        rankings.stream()
            .collect(
                Collectors.groupingBy(
                    VerdictText::outcome, LinkedHashMap::new, Collectors.counting()));
    List<String> commonest =
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(count -> count.getKey() + " in " + count.getValue())
            .toList();
    return "Of %s, %s."
            .formatted(Words.count(rankings.size(), "ranking"), Words.shortenedList(commonest, 4))
        + doubts(rankings)
        + emptyWinners(rankings);
  }

  public static String outcome(Standings standings) {
    return sweep(standings).map(SweepText::outcome).orElseGet(() -> outcomeOfRivals(standings));
  }

  private static String outcomeOfRivals(Standings standings) {
    return switch (standings.result()) {
      case WINNER -> standings.winner() + " wins";
      case ALONE -> standings.winner() + " ran alone";
      case LIKELY_WINNER -> standings.first().id() + " is likely to win";
      case TIE -> "it is a tie";
      case TOO_CLOSE -> "it is too close to call";
      case TOO_FEW_FORKS -> "there were too few forks";
      case INCOMPLETE, UNRELIABLE -> "there is no verdict";
    };
  }

  private static List<Row> with(List<Row> rows, Verdict verdict) {
    return rows.stream().filter(row -> row.verdict() == verdict).toList();
  }

  private static String names(List<Row> rows) {
    return Words.shortenedList(rows.stream().map(Row::id).toList(), 4);
  }
}
