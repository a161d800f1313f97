package dev.bakeoff.benchmarks.internal.bisect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of a binary search for a slowdown, and the form of its JSON.
 *
 * @param first the first candidate that is slower by more than the threshold; null if none is shown
 *     to be
 * @param candidates those that may be the first
 * @param steps in the order in which they were raced, beginning with the bad one
 * @param spread whether much of the slowdown came before or after the candidates
 */
public record Bisection(
    @Nullable String first, List<String> candidates, List<Step> steps, boolean spread) {
  /** Each uses up a whole budget, and its neighbours are seldom clearer. */
  private static final int MAX_UNRESOLVED = 3;

  /**
   * Races candidates until one is left, or no more can be learned.
   *
   * @param history what came after the good build, oldest first
   * @param last the race of its last, the bad build
   */
  public static Bisection search(
      List<String> history, Step last, double threshold, Function<String, Step> race) {
    List<Step> steps = new ArrayList<>(List.of(last));
    if (last.verdict() != Step.Kind.BAD) {
      return new Bisection(null, List.of(), steps, false);
    }
    NavigableMap<Integer, Step> tried = new TreeMap<>();
    tried.put(-1, new Step("", Step.Kind.GOOD, 1.0, 1.0, 1.0, null));
    tried.put(history.size() - 1, last);
    while (steps.stream().filter(step -> step.verdict() == Step.Kind.UNRESOLVED).count()
        < MAX_UNRESOLVED) {
      OptionalInt next = middleOfWidestGap(tried.navigableKeySet());
      if (next.isEmpty()) {
        break;
      }
      Step step = race.apply(history.get(next.getAsInt()));
      steps.add(step);
      tried.put(next.getAsInt(), step);
      if (step.verdict() == Step.Kind.GOOD) {
        tried.headMap(next.getAsInt(), false).clear();
      } else if (step.verdict() == Step.Kind.BAD) {
        tried.tailMap(next.getAsInt(), false).clear();
      }
    }
    List<String> candidates = history.subList(tried.firstKey() + 1, tried.lastKey() + 1);
    // Ranges miss now and then, so a part must be of some size to be named.
    double part = 1 + threshold / 2;
    boolean spread =
        requireNonNullElse(requireNonNull(tried.firstEntry()).getValue().ratioLow(), 1.0) > part
            || part
                    * requireNonNullElse(
                        requireNonNull(tried.lastEntry()).getValue().ratioHigh(),
                        Double.POSITIVE_INFINITY)
                < requireNonNullElse(last.ratioLow(), 1.0);
    return new Bisection(
        candidates.size() == 1 ? candidates.get(0) : null, candidates, steps, spread);
  }

  /** Between the last good one and the first bad one lie only those that told nothing. */
  private static OptionalInt middleOfWidestGap(NavigableSet<Integer> tried) {
    OptionalInt middle = OptionalInt.empty();
    int widest = 1;
    int before = tried.first();
    for (int place : tried) {
      if (place - before > widest) {
        widest = place - before;
        middle = OptionalInt.of(before + widest / 2);
      }
      before = place;
    }
    return middle;
  }
}
