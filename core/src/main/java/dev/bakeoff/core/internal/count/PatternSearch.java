package dev.bakeoff.core.internal.count;

import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.cost.OrderFit;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.count.StepMeter.Uncounted;
import dev.bakeoff.core.internal.pattern.InputPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Searches for the pattern whose steps grow fastest. It is judged at two small sizes, by how far
 * the larger exceeds what the workload's own growth would make of the smaller, so that an input
 * that is merely costly at every size does not hide one that grows.
 */
final class PatternSearch {
  /** Some seconds. Texts have far more patterns than anything else. */
  private static final long STEPS = 400_000_000;

  private static final long STEPS_FOR_TEXTS = 3_000_000_000L;
  private static final long STEPS_FOR_A_PATTERN = 20_000;

  /** Large enough for a square to show, and small enough for thousands of tries. */
  private static final int SIZE = 256;

  private static final int MIN_SIZE = 8;
  private static final long MAX_USUAL_STEPS = 200_000;

  /** A pattern that takes so many times the usual steps is judged at a smaller size. */
  private static final long MAX_FACTOR = 50;

  private static final long MIN_LIMIT = 1_000_000;

  /** A workload that draws until it has something new never ends on some patterns. */
  private static final long MAX_INPUT_STEPS = 8_000_000;

  private static final int KEPT = 24;
  private static final int CONFIRMED = 6;

  /**
   * @param overruns how often the size had to be halved
   * @param excess the steps beyond the usual growth
   */
  private record Scored(InputPattern pattern, int overruns, double excess) {
    static final Comparator<Scored> BEST_FIRST =
        Comparator.comparingInt(Scored::overruns).thenComparingDouble(Scored::excess).reversed();

    boolean isNearlyAsGoodAs(Scored other) {
      return overruns > other.overruns
          || (overruns == other.overruns && excess >= 0.7 * other.excess);
    }
  }

  /** A pattern with its counts at doubling sizes. */
  record Found(InputPattern pattern, List<StepCount> counts, Order order) {}

  private final StepMeter meter;
  private final StepCurve usual;
  private final PatternChooser chooser;
  private final Predicate<InputPattern> isFair;
  private final Set<InputPattern> tried = new HashSet<>();
  private final List<Scored> best = new ArrayList<>();
  private final double effort;
  private final int size;
  private final double usualRatio;
  private final long limit;

  /**
   * @param usual the counts on the workload's own inputs, which show an order
   * @param isFair whether the problem is meant for a pattern's inputs
   */
  PatternSearch(
      StepMeter meter,
      StepCurve usual,
      PatternChooser chooser,
      Predicate<InputPattern> isFair,
      double effort) {
    this.effort = effort;
    this.meter = meter;
    this.usual = usual;
    this.chooser = chooser;
    this.isFair = isFair;
    List<StepCount> doubling = StepCount.atPowersOfTwo(usual.counts());
    int last = 1;
    while (last + 1 < doubling.size()
        && doubling.get(last + 1).size() <= 2 * SIZE
        && (doubling.get(last).size() < 2 * MIN_SIZE
            || StepMeter.total(doubling.get(last + 1)) <= MAX_USUAL_STEPS)) {
      last++;
    }
    this.size = (int) doubling.get(last - 1).size();
    // Below 2 it would favour whatever is costly for each item.
    this.usualRatio =
        Math.max(
            doubling.get(last).steps() / doubling.get(last - 1).steps(),
            usual.fit().exponent() > 0.75 ? 2 : 1);
    this.limit = Math.max(MIN_LIMIT, MAX_FACTOR * (long) StepMeter.total(doubling.get(last)));
  }

  int patternsTried() {
    return tried.size();
  }

  /** The pattern of the highest order, if that is above the workload's own. */
  Optional<Found> run() {
    long end =
        meter.spent()
            + (long) (effort * (double) (chooser.hasLongText() ? STEPS_FOR_TEXTS : STEPS));
    for (InputPattern classic : chooser.classics()) {
      if (meter.spent() < end) {
        tryPattern(classic);
      }
    }
    // A classic is easier to read than whatever a search would make of it.
    Optional<Found> found = confirm();
    for (long turn = 1;
        found.isEmpty() && meter.spent() + turn * STEPS_FOR_A_PATTERN < end;
        turn++) {
      tryPattern(chooser.vary(best.stream().map(Scored::pattern).toList()));
      if (turn % 200 == 0) {
        chooser.readConstants();
      }
    }
    return found.or(this::confirm);
  }

  private void tryPattern(InputPattern pattern) {
    if (tried.add(pattern)) {
      score(pattern)
          .filter(
              scored ->
                  best.size() < KEPT || Scored.BEST_FIRST.compare(scored, best.get(KEPT - 1)) < 0)
          // Most changes do nothing, and their copies would fill the list.
          .filter(
              scored ->
                  best.stream()
                      .noneMatch(
                          other ->
                              other.overruns == scored.overruns
                                  && Math.abs(other.excess - scored.excess)
                                      <= 0.02 * Math.abs(scored.excess)))
          .filter(scored -> isFair.test(pattern))
          .ifPresent(
              scored -> {
                best.add(scored);
                best.sort(Scored.BEST_FIRST);
                best.subList(Math.min(KEPT, best.size()), best.size()).clear();
              });
    }
  }

  private Optional<Scored> score(InputPattern pattern) {
    meter.inputSteps = MAX_INPUT_STEPS;
    try {
      for (int n = size, overruns = 0; n >= MIN_SIZE / 2; n /= 2, overruns++) {
        try {
          double larger = steps(pattern, 2 * n);
          return Optional.of(
              new Scored(pattern, overruns, larger - usualRatio * steps(pattern, n)));
        } catch (Uncounted e) {
          if (e.why != Uncounted.Cause.OUT_OF_STEPS) {
            break;
          }
        }
      }
      return Optional.empty();
    } finally {
      meter.inputSteps = StepMeter.MAX_SETUP_STEPS;
    }
  }

  private double steps(InputPattern pattern, int n) throws Uncounted {
    var set = new InputSet(pattern.toString(), n, null);
    StepMeter.Cost cost = meter.cost(set, meter.inputs(set, 0), limit);
    return (double) cost.steps() / cost.calls();
  }

  /** Counts the best few at doubling sizes, as the workload's own inputs were. */
  private Optional<Found> confirm() {
    Found highest = null;
    for (Scored scored : best.subList(0, Math.min(CONFIRMED, best.size()))) {
      Found found =
          scored.overruns == 0 && scored.excess <= 0 ? null : grown(simplest(scored)).orElse(null);
      if (found != null && (highest == null || isClearlyAbove(found.counts, highest.order))) {
        highest = found;
      }
    }
    return Optional.ofNullable(highest);
  }

  private InputPattern simplest(Scored first) {
    InputPattern pattern = first.pattern;
    for (Optional<InputPattern> next = Optional.of(pattern); next.isPresent(); ) {
      pattern = next.get();
      next =
          PatternChooser.simpler(pattern).stream()
              .filter(
                  simpler ->
                      score(simpler).filter(scored -> scored.isNearlyAsGoodAs(first)).isPresent()
                          && isFair.test(simpler))
              .findFirst();
    }
    return pattern;
  }

  private Optional<Found> grown(InputPattern pattern) {
    var experiment = new DoublingExperiment(meter, pattern.toString(), effort);
    List<StepCount> counts = experiment.run();
    return new OrderFit(counts)
        .order()
        .filter(
            order ->
                experiment.obstacle == null
                    && isClearlyAbove(counts, usual.fit().order().orElseThrow())
                    && costsMore(counts))
        .map(order -> new Found(pattern, counts, order));
  }

  private static boolean isClearlyAbove(List<StepCount> counts, Order order) {
    return !new OrderFit(counts).isWithin(order).orElse(true);
  }

  /** What grows faster from far below is no worst case at any size that was counted. */
  private boolean costsMore(List<StepCount> counts) {
    StepCount last = counts.get(counts.size() - 1);
    StepCount beside =
        usual.counts().stream()
            .filter(count -> count.size() <= last.size())
            .reduce((a, b) -> b)
            .orElse(last);
    StepCount own =
        counts.stream().filter(count -> count.size() >= beside.size()).findFirst().orElseThrow();
    return own.steps() > 1.5 * beside.steps();
  }
}
