package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.SequentialTest;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The standings of rivals that differ in the value of one system property. Neighbouring values
 * differ too little for one to win, so the answer is the set of those that are as good as the best.
 *
 * @param points in the order of their values if those are numbers, and otherwise as they were given
 */
public record Sweep(String property, List<Point> points) {
  /** Where a value stands. */
  public enum Standing {
    /** The leader, or within the margin of it by estimate. */
    GOOD,
    /** Beyond the margin by estimate, with a range that does not yet show it to be slower. */
    UNSURE,
    /** Slower by its verdict, or dropped. */
    OUT
  }

  public record Point(String value, @Nullable Double number, Row row, Standing standing) {}

  /** Whether each subject is named for a property that it alone is given that value of. */
  public static boolean isOne(RaceCase raceCase) {
    return raceCase.subjects().size() > 1
        && raceCase.subjects().stream()
            .allMatch(
                s ->
                    s.name().contains("=")
                        && requireNonNullElse(s.variant().jvmArgs(), List.of())
                            .contains("-D" + s.name()));
  }

  public static Optional<Sweep> of(Standings standings) {
    if (!isOne(standings.raceCase())
        || standings.rows().size() < 2
        || standings.result() == Standings.Result.INCOMPLETE) {
      return Optional.empty();
    }
    List<Point> points = new ArrayList<>();
    for (Subject subject : standings.raceCase().subjects()) {
      String value = subject.name().split("=", 2)[1];
      standings
          .row(subject.id().toString())
          .ifPresent(
              row -> points.add(new Point(value, number(value), row, standing(standings, row))));
    }
    var sweep = new Sweep(standings.first().id().split("=", 2)[0], points);
    if (sweep.isNumeric()) {
      points.sort(Comparator.comparingDouble(point -> requireNonNull(point.number)));
    }
    return Optional.of(sweep);
  }

  /**
   * Whether a value has lost clearly enough to be raced no further. That asks less than the verdict
   * {@code slower}: to lose one good value among several costs little.
   */
  public static boolean isDropped(Ruling ruling) {
    // Two or three forks agree closely by chance too often for a small gap to count.
    double least =
        ruling.forks() < SequentialTest.FIRST_VERDICT_ROUNDS ? SequentialTest.CLEAR_RATIO : 1;
    return ruling.isOpen()
        && requireNonNullElse(ruling.low(), 0.0) > 1
        && requireNonNullElse(ruling.ratio(), 0.0)
            > Math.max(least, 1 + ruling.contrast().threshold());
  }

  private static Standing standing(Standings standings, Row row) {
    int place = standings.rows().indexOf(row);
    if (row.verdict() == Verdict.SLOWER
        || (place > 0 && isDropped(standings.rulings().get(place - 1)))) {
      return Standing.OUT;
    }
    return row.ratio() <= 1 + standings.raceCase().rules().margin()
        ? Standing.GOOD
        : Standing.UNSURE;
  }

  private static @Nullable Double number(String value) {
    try {
      return new BigDecimal(value).doubleValue();
    } catch (NumberFormatException e) {
      return null;
    }
  }

  public boolean isNumeric() {
    return points.stream().allMatch(point -> point.number != null);
  }

  public List<Point> those(Standing standing) {
    return points.stream().filter(point -> point.standing == standing).toList();
  }

  /** Whether this row was raced no further, without a verdict. */
  public boolean dropped(Row row) {
    return row.verdict() == Verdict.UNRESOLVED
        && those(Standing.OUT).stream().anyMatch(point -> point.row.equals(row));
  }
}
