package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.analysis.Sweep.Point;
import dev.bakeoff.core.internal.analysis.Sweep.Standing;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Says which values of a sweep are as good as the best. */
final class SweepText {
  private SweepText() {}

  static String claim(Sweep sweep) {
    List<Point> good = sweep.those(Standing.GOOD);
    Point best =
        good.stream().filter(p -> p.row().verdict() == Verdict.FASTEST).findFirst().orElseThrow();
    var text = new StringJoiner(" ").add(outcome(sweep) + ":");
    if (good.size() == 1) {
      Row second =
          sweep.points().stream()
              .filter(point -> !point.equals(best))
              .map(Point::row)
              .min(Comparator.comparingDouble(Row::ratio))
              .orElseThrow();
      text.add("the runner-up " + VerdictText.takes(second) + ".");
    } else {
      double most =
          good.stream()
              .mapToDouble(p -> requireNonNullElse(p.row().ratioHigh(), Double.POSITIVE_INFINITY))
              .max()
              .orElseThrow();
      text.add(
          most > VerdictText.WIDEST_REACH
              ? "%s leads, but there were too few forks to be sure.".formatted(best.value())
              : "%s leads, and by their 95%% ranges the others are at most %s slower."
                  .formatted(best.value(), Words.wholePercent(most - 1)));
    }
    if (!sweep.those(Standing.UNSURE).isEmpty()) {
      text.add("Not ruled out: " + values(sweep.those(Standing.UNSURE)) + ".");
    }
    if (!sweep.those(Standing.OUT).isEmpty()) {
      text.add("Out: " + values(sweep.those(Standing.OUT)) + ".");
    }
    int place = sweep.points().indexOf(best);
    if (sweep.isNumeric()
        && sweep.points().size() > 2
        && good.size() < sweep.points().size()
        && (place == 0 || place == sweep.points().size() - 1)) {
      text.add(
          "A better value may lie %s %s.".formatted(place == 0 ? "below" : "above", best.value()));
    }
    return text.toString();
  }

  /** Says "looks" of what the verdicts of the rows do not all show. */
  static String outcome(Sweep sweep) {
    List<Point> good = sweep.those(Standing.GOOD);
    if (good.size() == 1) {
      boolean shown =
          sweep.points().stream().noneMatch(p -> p.row().verdict() == Verdict.UNRESOLVED);
      return good.get(0).row().id() + (shown ? " wins" : " looks best");
    }
    boolean shown = good.stream().noneMatch(p -> p.row().verdict() == Verdict.UNRESOLVED);
    return "%s %s as good as the best".formatted(goodValues(sweep), shown ? "is" : "looks");
  }

  static String goodValues(Sweep sweep) {
    List<Point> good = sweep.those(Standing.GOOD);
    boolean unbroken = sweep.isNumeric() && Collections.indexOfSubList(sweep.points(), good) >= 0;
    return unbroken && good.size() > 1
        ? "%s from %s to %s"
            .formatted(sweep.property(), good.get(0).value(), good.get(good.size() - 1).value())
        : sweep.property()
            + "="
            + good.stream().map(Point::value).collect(Collectors.joining(" or "));
  }

  private static String values(List<Point> points) {
    return Words.list(points.stream().map(Point::value).toList());
  }
}
