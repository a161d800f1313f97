package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Heat;
import java.util.ArrayList;
import java.util.List;

/** Puts a ranking into words that claim no more than was shown. */
final class Summary {
  private Summary() {}

  static String of(Standings standings) {
    List<Row> rows = standings.rows();
    Row first = rows.get(0);
    if (rows.size() < standings.heat.lanes().size()) {
      return "No verdict: the run stopped before every strategy had been measured.";
    }
    if (rows.size() == 1) {
      return "%s takes %s a call; nothing else was measured here."
          .formatted(first.id(), Words.time(first.nanos()));
    }
    if (standings.winner() != null) {
      return "%s wins: %s.".formatted(first.id(), lead(rows.get(1), rows.size() > 2));
    }
    List<Row> tied = with(rows, Verdict.TIE);
    List<Row> open = with(rows, Verdict.UNRESOLVED);
    String margin = Words.percent(standings.margin);
    if (open.isEmpty()) {
      return "A tie: %s %s within %s of %s, so choose among them on other grounds."
          .formatted(names(tied), tied.size() == 1 ? "is" : "are", margin, first.id());
    }
    if (open.stream().allMatch(row -> row.ratioLow() == null)) {
      return "No verdict: %s leads by estimate, but with a single fork no interval can be given. %s"
          .formatted(first.id(), remedy(standings, open));
    }
    Row closest = open.get(0);
    return "Too close to call: %s leads, but is not shown to beat %s (%s takes %s). %s"
        .formatted(first.id(), names(open), closest.id(), times(closest), remedy(standings, open));
  }

  private static String lead(Row second, boolean more) {
    return "%s%s takes %s".formatted(more ? "the runner-up " : "", second.id(), times(second));
  }

  private static String times(Row row) {
    String ratio = Words.number(row.ratio()) + " times as long";
    return row.ratioLow() == null || row.ratioHigh() == null
        ? ratio
        : "%s, between %s and %s"
            .formatted(ratio, Words.number(row.ratioLow()), Words.number(row.ratioHigh()));
  }

  private static String remedy(Standings standings, List<Row> open) {
    Heat heat = standings.heat;
    if (!heat.paired()) {
      return "Run JMH with more forks (-f) to learn more.";
    }
    if (!open.stream().allMatch(row -> standings.isOpen(row) && heat.lane(row.id()).settled())) {
      return "More time alone will not settle this: see the warning.";
    }
    double seconds = 0;
    int longest = 0;
    for (Row row : open) {
      int more = standings.roundsToSettle(row) - row.forks();
      seconds += more * heat.lane(row.id()).secondsPerFork();
      longest = Math.max(longest, more);
    }
    seconds += longest * heat.lane(standings.rows().get(0).id()).secondsPerFork();
    return "About %s more of --budget might settle it."
        .formatted(Words.roughly(Math.max(1, seconds)));
  }

  private static List<Row> with(List<Row> rows, Verdict verdict) {
    return rows.stream().filter(row -> row.verdict() == verdict).toList();
  }

  private static String names(List<Row> rows) {
    List<String> names = new ArrayList<>(rows.stream().map(Row::id).limit(4).toList());
    if (rows.size() > names.size()) {
      names.add(rows.size() - names.size() + " more");
    }
    return Words.list(names);
  }
}
