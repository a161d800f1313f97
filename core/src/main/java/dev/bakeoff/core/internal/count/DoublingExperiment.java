package dev.bakeoff.core.internal.count;

import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.cost.OrderFit;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.count.StepMeter.Uncounted;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts a strategy's steps on one workload at doubling sizes, until they settle its order. */
final class DoublingExperiment {
  /** For one call, or for all the operations on one structure: a tenth of a second or so. */
  private static final long MAX_STEPS = 30_000_000;

  /** Doubling goes on to the first of these, and to the second while the order keeps changing. */
  private static final int USUAL_SIZE = 1 << 16;

  private static final int MAX_SIZE = 1 << 20;

  /** Below this a workload or a strategy may well throw. */
  private static final int TINY_SIZE = 32;

  /** More inputs of a size are tried until their mean is this exact, or half the cap is spent. */
  private static final double GOOD_ERROR = 0.004;

  private static final int MIN_INPUTS = 3;
  private static final int MANY_INPUTS = 10;
  private static final int MAX_INPUTS = 400;

  /**
   * Where doubling gives a ratio above this, it gives too few counts, so sizes between are added.
   */
  private static final double STEEP_RATIO = 20;

  private final StepMeter meter;
  private final String workload;
  private final long maxSteps;
  private final NavigableMap<Long, StepCount> counts = new TreeMap<>();

  /** What the calls on one input take in all at each doubled size, and what making it takes. */
  private final Trend calling = new Trend();

  private final Trend making = new Trend();

  /** The standard deviation of the steps at the latest size, as a share of them. */
  private double spread;

  @Nullable String obstacle;
  @Nullable String cutShort;

  /** Foresees the steps at a larger size, so that none is begun that would only be stopped. */
  private static final class Trend {
    private int size;
    private double steps;
    private double ratio = 1;

    void add(int atSize, double taken) {
      ratio = atSize == 2 * size ? taken / Math.max(1, steps) : 1;
      size = atSize;
      steps = taken;
    }

    double at(int other) {
      return size == 0 ? 0 : steps * Math.pow((double) other / size, Math.log(ratio) / Math.log(2));
    }
  }

  private record Measured(StepCount count, long inputSteps) {}

  DoublingExperiment(StepMeter meter, String workload, double effort) {
    this.meter = meter;
    this.workload = workload;
    this.maxSteps = (long) (effort * MAX_STEPS);
  }

  /** The counts, ascending in size. */
  List<StepCount> run() {
    Uncounted stop = null;
    int size = 2;
    for (; size <= MAX_SIZE && isWorthCounting(size); size *= 2) {
      try {
        if (meter.code.info().sizes().hold(size)) {
          Measured measured = measure(size);
          counts.put((long) size, measured.count);
          calling.add(size, StepMeter.total(measured.count));
          making.add(size, (double) measured.inputSteps);
        }
      } catch (Uncounted e) {
        stop = e;
        if (size >= TINY_SIZE
            || e.why == Uncounted.Cause.UNSEEN_WORK
            || (e.why == Uncounted.Cause.OUT_OF_STEPS && !counts.isEmpty())) {
          break;
        }
        counts.clear();
        stop = null;
      }
    }
    boolean ranOut = stop != null && stop.why == Uncounted.Cause.OUT_OF_STEPS;
    if (!counts.isEmpty() && (ranOut || calling.ratio > STEEP_RATIO) && counts.lastKey() <= 1024) {
      countBetween();
    }
    Order order = new OrderFit(List.copyOf(counts.values())).order().orElse(null);
    // A cliff beyond the last count would make nonsense of the order before it.
    if (order == null
        || (stop != null && stop.why == Uncounted.Cause.UNSEEN_WORK)
        || (ranOut && !order.isExponential() && 4 * calling.at(size) < (double) maxSteps)) {
      obstacle =
          stop == null
              ? "the sizes that can be counted within %s steps do not settle it; --effort allows more"
                  .formatted(Words.brief((double) maxSteps))
              : stop.why == Uncounted.Cause.UNSEEN_WORK
                  ? stop.getMessage()
                  : "at size " + Words.count(size) + ", " + stop.getMessage();
    } else if (stop != null && stop.why == Uncounted.Cause.THREW) {
      cutShort = "at size " + Words.count(size) + ", " + stop.getMessage();
    }
    return List.copyOf(counts.values());
  }

  private boolean isWorthCounting(int size) {
    if (size > USUAL_SIZE) {
      List<StepCount> all = List.copyOf(counts.values());
      if (all.size() > 1
          && new OrderFit(all)
              .order()
              .equals(new OrderFit(all.subList(0, all.size() - 1)).order())) {
        return false;
      }
    }
    return size <= TINY_SIZE || isAffordable(size);
  }

  private boolean isAffordable(int size) {
    return calling.at(size) <= (double) maxSteps && making.at(size) <= StepMeter.MAX_SETUP_STEPS;
  }

  private void countBetween() {
    int last = counts.lastKey().intValue();
    int step = Math.max(1, last / 8);
    try {
      for (int size = 3 * step; size < 2 * last; size += step) {
        if (!counts.containsKey((long) size) && meter.code.info().sizes().hold(size)) {
          counts.put((long) size, measure(size).count);
        }
      }
    } catch (Uncounted e) {
      // That is as far as the steps go.
    }
  }

  /** Those of these sizes that can be counted within the cap. Call it after {@link #run}. */
  List<StepCount> at(List<Integer> sizes) {
    List<StepCount> found = new ArrayList<>();
    for (int size : sizes) {
      try {
        if (obstacle == null && meter.code.info().sizes().hold(size) && isAffordable(size)) {
          StepCount known = counts.get((long) size);
          found.add(known != null ? known : measure(size).count);
        }
      } catch (Uncounted e) {
        // The order does not rest on these.
      }
    }
    return found;
  }

  private Measured measure(int size) throws Uncounted {
    var set = new InputSet(workload, size, null);
    List<Double> steps = new ArrayList<>();
    double bytes = 0;
    double costliest = 0;
    long inputSteps = 0;
    long start = meter.spent();
    for (int number = 0, failed = 0;
        number < MAX_INPUTS && !isEnough(steps, meter.spent() - start);
        number++) {
      try {
        long before = meter.spent();
        List<Object> inputs = meter.inputs(set, number);
        inputSteps = meter.spent() - before;
        // A cap on the mean leaves room for the inputs that take more than that.
        StepMeter.Cost cost = meter.cost(set, inputs, 2 * maxSteps);
        steps.add((double) cost.steps() / cost.calls());
        bytes += (double) cost.bytes() / cost.calls();
        costliest += (double) cost.costliest();

      } catch (Uncounted e) {
        // Plain methods may throw on some of their inputs, which a race leaves out too.
        if (e.why != Uncounted.Cause.THREW || ++failed > MIN_INPUTS + 4 * steps.size()) {
          throw e;
        }
      }
    }
    int inputs = steps.size();
    // Two or three inputs may agree by luck, where the many of a smaller size did not.
    spread =
        Math.max(
            error(steps) * Math.sqrt(inputs), inputs < MANY_INPUTS ? spread / Math.sqrt(2) : 0);
    boolean stateful = meter.problem.isStateful();
    var count =
        new StepCount(
            size,
            Math.max(1, mean(steps)),
            spread / Math.sqrt(inputs),
            bytes / inputs,
            stateful ? costliest / inputs : null);
    return new Measured(count, inputSteps);
  }

  private boolean isEnough(List<Double> steps, long spent) {
    // A few inputs may agree by luck, so cheap ones are tried for a while anyway.
    boolean exact =
        steps.size() >= MIN_INPUTS && spent > maxSteps / 300 && error(steps) < GOOD_ERROR;
    return exact || (steps.size() >= 2 && spent > maxSteps / 2);
  }

  private static double error(List<Double> steps) {
    double mean = mean(steps);
    double squares = 0;
    for (double one : steps) {
      squares += (one - mean) * (one - mean);
    }
    return Math.sqrt(squares / Math.max(1, steps.size() - 1) / steps.size()) / Math.max(1, mean);
  }

  private static double mean(List<Double> steps) {
    return steps.stream().mapToDouble(Double::doubleValue).average().orElse(0);
  }
}
