package dev.bakeoff.core.internal.legacy;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.ForkTiming.Iteration;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.LegacyRules;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Computes times and ratios from the turns of forks, giving less weight to turns that another
 * program disturbed. Contention for a core slows some code far more than other code. The weights
 * come from the contention probes and steal time, not from the turns' own times, so they hide no
 * garbage collection and no rare slow call. All results are logarithms.
 */
final class TurnWeighting {
  /** Which turns count. */
  enum Turns {
    /** The quiet ones if there are enough of them, and otherwise all. */
    BEST,
    QUIET,
    BUSY
  }

  /**
   * The quantile of the probes that stands for a quiet core. The minimum could come from a brief
   * rise in clock speed.
   */
  private static final double BASE_QUANTILE = 0.05;

  /** Stolen time is certain to have slowed a turn, where probes only suggest it. */
  private static final double STEAL_TIME_WEIGHT = 5;

  /** A turn, with its probes as multiples of the best, and the share of it that was stolen. */
  private record ProbedTurn(Iteration ran, int number, double low, double high, double stolen) {}

  private record AdjacentTurns(ProbedTurn subject, ProbedTurn against) {
    /** How much the machine's state may have differed between the two turns. */
    double disturbance() {
      return Math.log(Math.max(subject.high, against.high) / Math.min(subject.low, against.low))
          + STEAL_TIME_WEIGHT * (subject.stolen + against.stolen);
    }
  }

  private final LegacyRules.@Nullable Probes rules;
  private final IdentityHashMap<Sample, List<ProbedTurn>> turns = new IdentityHashMap<>();

  TurnWeighting(CaseEvidence evidence) {
    this.rules = requireNonNull(evidence.rules().legacy()).probes();
    // Each version of Java compiles the probe in its own way.
    Map<SubjectId, List<?>> jvms = new HashMap<>();
    evidence
        .raceCase()
        .subjects()
        .forEach(s -> jvms.put(s.id(), Arrays.asList(s.variant().jvm(), s.variant().jvmArgs())));
    evidence.samples().stream()
        .filter(fork -> jvms.containsKey(fork.subject()) && canBeWeighed(fork))
        .collect(Collectors.groupingBy(fork -> jvms.get(fork.subject())))
        .values()
        .forEach(this::read);
  }

  private void read(List<Sample> probed) {
    if (rules == null) {
      return;
    }
    long[] probes =
        probed.stream()
            .flatMap(fork -> fork.requireTiming().measured().stream())
            .mapToLong(ran -> requireNonNull(ran.turn()).fasterProbe())
            .sorted()
            .toArray();
    double base = (double) probes[(int) (BASE_QUANTILE * probes.length)];
    for (Sample fork : probed) {
      List<ProbedTurn> seen = new ArrayList<>();
      for (Iteration ran : fork.requireTiming().measured()) {
        ForkTiming.Turn turn = requireNonNull(ran.turn());
        seen.add(
            new ProbedTurn(
                ran,
                turn.number(),
                (double) turn.fasterProbe() / base,
                (double) turn.slowerProbe() / base,
                (double) turn.stolen() / ran.totalNanos()));
      }
      turns.put(fork, seen);
    }
  }

  /**
   * Not with whole passes, where weighting turns would weight the few costly inputs, nor for a
   * percentile, which is of all turns together.
   */
  private static boolean canBeWeighed(Sample fork) {
    ForkTiming timing = fork.timing();
    return timing != null
        && timing.percentile() == null
        && (timing.pace() == null || !timing.pace().wholePasses())
        && timing.measured().stream().allMatch(ran -> ran.turn() != null);
  }

  /** The time of a call, on a quiet machine if this fork saw one. */
  double time(Sample fork) {
    List<Iteration> quiet =
        turns.getOrDefault(fork, List.of()).stream()
            .filter(turn -> isOfKind(turn, Turns.QUIET))
            .map(ProbedTurn::ran)
            .toList();
    return Math.log(
        rules != null && quiet.size() >= rules.minTurns()
            ? ForkTiming.mean(quiet)
            : fork.requireTiming().nanos());
  }

  /**
   * The first fork's time over that of another of its group; NaN if they had too few such turns.
   */
  double ratio(Sample subject, Sample against, Turns wanted) {
    List<AdjacentTurns> pairs = pairs(subject, against);
    if (rules == null || pairs.size() < rules.minTurns()) {
      return unpairedRatio(subject, against, wanted);
    }
    Turns kind = wanted == Turns.BEST ? Turns.QUIET : wanted;
    List<AdjacentTurns> chosen =
        pairs.stream().filter(p -> isOfKind(p.subject, kind) && isOfKind(p.against, kind)).toList();
    boolean enough = chosen.size() >= rules.minTurns();
    if (wanted == Turns.BEST) {
      return weightedLogRatio(
          enough && chosen.size() >= rules.quietShare() * pairs.size() ? chosen : pairs);
    }
    return enough ? weightedLogRatio(chosen) : Double.NaN;
  }

  /** The same for forks that did not take turns with each other. */
  static double unpairedRatio(Sample subject, Sample against, Turns wanted) {
    return wanted == Turns.BEST
        ? Math.log(subject.requireTiming().nanos()) - Math.log(against.requireTiming().nanos())
        : Double.NaN;
  }

  /** Each place where one of the two had a turn, and the other had the next of theirs. */
  private List<AdjacentTurns> pairs(Sample subject, Sample against) {
    List<ProbedTurn> ours = turns.getOrDefault(subject, List.of());
    List<ProbedTurn> theirs = turns.getOrDefault(against, List.of());
    List<AdjacentTurns> pairs = new ArrayList<>();
    int i = 0;
    int j = 0;
    boolean wasOurs = false;
    while (i < ours.size() || j < theirs.size()) {
      boolean isOurs =
          j == theirs.size() || (i < ours.size() && ours.get(i).number < theirs.get(j).number);
      boolean handedOver = i + j > 0 && isOurs != wasOurs;
      i += isOurs ? 1 : 0;
      j += isOurs ? 0 : 1;
      wasOurs = isOurs;
      if (handedOver) {
        pairs.add(new AdjacentTurns(ours.get(i - 1), theirs.get(j - 1)));
      }
    }
    return pairs;
  }

  private boolean isOfKind(ProbedTurn turn, Turns kind) {
    LegacyRules.Probes limits = requireNonNull(rules);
    return turn.stolen <= limits.maxStolen()
        && (kind == Turns.QUIET
            ? turn.high <= limits.quietBelow()
            : turn.low >= limits.busyAbove());
  }

  /**
   * Total time over total calls, where a more disturbed pair counts for less. The scale grows with
   * the median disturbance, so that a few quiet pairs cannot decide alone.
   */
  private double weightedLogRatio(List<AdjacentTurns> pairs) {
    double[] disturbances = pairs.stream().mapToDouble(AdjacentTurns::disturbance).toArray();
    double half =
        Math.max(Math.log(requireNonNull(rules).alike()), Statistics.median(disturbances));
    double[] nanos = new double[2];
    double[] calls = new double[2];
    for (int i = 0; i < disturbances.length; i++) {
      ProbedTurn a = pairs.get(i).subject;
      ProbedTurn b = pairs.get(i).against;
      double weight = 1 / (1 + disturbances[i] * disturbances[i] / (half * half));
      nanos[0] += weight * a.ran.totalNanos();
      calls[0] += weight * (double) a.ran.calls();
      nanos[1] += weight * b.ran.totalNanos();
      calls[1] += weight * (double) b.ran.calls();
    }
    return Math.log(nanos[0] / calls[0]) - Math.log(nanos[1] / calls[1]);
  }
}
