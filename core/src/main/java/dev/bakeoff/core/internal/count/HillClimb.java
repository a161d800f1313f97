package dev.bakeoff.core.internal.count;

import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.count.StepMeter.Uncounted;
import dev.bakeoff.core.internal.mutation.DrawnInput;
import dev.bakeoff.core.internal.mutation.SteeredRandom;
import dev.bakeoff.core.internal.pattern.DrawShape;
import dev.bakeoff.core.internal.pattern.InputPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Searches small inputs for a costly one that no pattern gives, such as one that defeats a median
 * of three. It changes the workload's random draws, and keeps each change that takes no fewer
 * steps.
 */
final class HillClimb {
  private static final int SMALLER = 16;
  private static final int LARGER = 64;

  /**
   * A sort that leaves short runs to insertion has costly inputs up to its cutoff, and none beyond.
   */
  private static final int CONFIRMING = 128;

  private static final long STEPS = 400_000_000;
  private static final long STEPS_FOR_A_TRY = 5_000;
  private static final long MAX_CALL_STEPS = 5_000_000;

  /** More would make a workload's name too long to paste. */
  private static final int MAX_DRAWS = 4 * LARGER;

  /**
   * A find takes so many times the usual steps, and so many times more at the larger size than at
   * the smaller.
   */
  private static final double MIN_FACTOR = 1.5;

  private static final double MIN_GROWTH = 1.2;

  /** An input, as its draws. */
  record Found(InputPattern pattern, StepCount count) {}

  private final StepMeter meter;
  private final StepCurve usual;
  private final SplittableRandom random;
  int tried;

  HillClimb(StepMeter meter, StepCurve usual) {
    this.meter = meter;
    this.usual = usual;
    this.random = new SplittableRandom(meter.seed);
  }

  Optional<Found> run(double effort) {
    Found smaller = climb(SMALLER, (long) (effort * STEPS / 8)).orElse(null);
    return smaller == null
        ? Optional.empty()
        : climb(LARGER, (long) (effort * STEPS))
            .filter(larger -> factor(larger) >= Math.max(MIN_FACTOR, MIN_GROWTH * factor(smaller)))
            .filter(larger -> larger.pattern.draws().size() <= MAX_DRAWS)
            .filter(
                larger ->
                    climb(CONFIRMING, (long) (effort * 4 * STEPS))
                        .filter(next -> factor(next) >= MIN_GROWTH * factor(larger))
                        .isPresent());
  }

  private double factor(Found found) {
    return usual.counts().stream()
        .filter(count -> count.size() == found.count.size())
        .mapToDouble(count -> found.count.steps() / count.steps())
        .findFirst()
        .orElse(0);
  }

  private Optional<Found> climb(int size, long steps) {
    var set = new InputSet(usual.workload(), size, null);
    Found best = null;
    List<Long> draws = List.of();
    long end = meter.spent() + steps;
    for (long turn = 0;
        draws.size() <= 2 * MAX_DRAWS && meter.spent() + turn * STEPS_FOR_A_TRY < end;
        turn++) {
      SteeredRandom source =
          draws.isEmpty() ? SteeredRandom.plain(random.nextLong()) : changed(size, draws);
      tried++;
      try {
        StepMeter.Cost cost = meter.cost(set, List.of(meter.input(set, source)), MAX_CALL_STEPS);
        if (best == null || (double) cost.steps() >= best.count.steps()) {
          draws = source.draws();
          var pattern =
              new InputPattern(
                  usual.workload(),
                  Map.of(),
                  draws.stream().map(draw -> new DrawShape(DrawShape.Kind.FIXED, draw)).toList());
          best =
              new Found(
                  pattern,
                  new StepCount(size, (double) cost.steps(), 0, (double) cost.bytes(), null));
        }
      } catch (Uncounted e) {
        // It is no input of the problem, or its steps are not known.
      }
    }
    return Optional.ofNullable(best).filter(found -> !found.pattern.draws().isEmpty());
  }

  private SteeredRandom changed(int size, List<Long> draws) {
    if (random.nextInt(4) == 0) {
      return new DrawnInput(meter.problem.workload(usual.workload()).workload(), size, draws)
          .varied(random.nextLong(), List.of());
    }
    List<Long> values = new ArrayList<>(draws);
    int from = random.nextInt(values.size());
    int to = random.nextInt(values.size());
    switch (random.nextInt(3)) {
      case 0 -> Collections.swap(values, from, to);
      case 1 -> values.add(to, values.remove(from));
      default -> values.set(to, values.get(from) + random.nextInt(-1, 2));
    }
    return SteeredRandom.continuing(values, random.nextLong());
  }
}
