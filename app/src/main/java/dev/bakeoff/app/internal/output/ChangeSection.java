package dev.bakeoff.app.internal.output;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Change;
import dev.bakeoff.core.internal.analysis.Change.Kind;
import java.util.List;

/** Old against new, as a table and in words. */
final class ChangeSection {
  private ChangeSection() {}

  static void write(List<Change> changes, double threshold, Page page) {
    var table = new Table("where", "strategy", ">new / old (range)", "verdict");
    for (Change c : changes) {
      String ratio =
          c.ratio() == null ? "" : Sections.ratio(c.ratio(), c.ratioLow(), c.ratioHigh());
      table.add(c.title(), c.id(), ratio, c.verdict().toString());
    }
    page.table(table);
    for (Change c : changes) {
      if (c.verdict() == Kind.UNRESOLVED) {
        page.paragraph(
            "%s on %s is unresolved: %s.".formatted(c.id(), c.title(), doubt(c, threshold)));
      }
    }
    page.paragraph(verdict(changes, Words.percent(threshold)));
  }

  private static String doubt(Change change, double threshold) {
    Double high = change.ratioHigh();
    if (high == null) {
      return "with so few forks, no slowdown can be excluded";
    }
    return high > 1 + threshold
        ? "a slowdown of up to " + Words.percent(high - 1) + " cannot be excluded"
        : "it looks fine, but too few forks have settled to rely on that";
  }

  private static String verdict(List<Change> changes, String threshold) {
    long regressed = count(changes, Kind.REGRESSED);
    long open = count(changes, Kind.UNRESOLVED);
    long compared = changes.size() - count(changes, Kind.ADDED) - count(changes, Kind.REMOVED);
    String of = " of " + Words.count(compared, "comparison");
    if (regressed > 0) {
      return "Regression: a slowdown of more than "
          + threshold
          + " is shown in "
          + regressed
          + of
          + ".";
    } else if (compared == 0) {
      return "Nothing was compared.";
    }
    return open > 0
        ? "No slowdown of more than "
            + threshold
            + " is shown, but in "
            + open
            + of
            + " one is not excluded."
        : "No regression: a slowdown of more than " + threshold + " is excluded everywhere.";
  }

  private static long count(List<Change> changes, Kind kind) {
    return changes.stream().filter(change -> change.verdict() == kind).count();
  }
}
