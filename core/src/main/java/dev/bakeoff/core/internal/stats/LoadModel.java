package dev.bakeoff.core.internal.stats;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.ForkTiming.Iteration;
import dev.bakeoff.core.internal.run.ForkTiming.Turn;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Gives each fork the time that it would have had under the same load as its rivals. A neighbour
 * takes a share of the core, or lowers its clock speed, for milliseconds at a time, so rivals that
 * take turns still meet unequal shares of it. This is an analysis of covariance: a subject's turns
 * show how its time follows the contention probe, and each turn is moved along that line to the
 * mean load of its group.
 *
 * <p>A turn's own time never decides its weight, so a collection or a rare slow call counts in
 * full. All times are logarithms.
 */
final class LoadModel {
  /** A state of the machine, by its probes as multiples of those on a quiet core. */
  enum Load {
    QUIET(0, 1.15),
    BUSY(1.3, Double.POSITIVE_INFINITY);

    private final double least;
    private final double most;

    Load(double least, double most) {
      this.least = least;
      this.most = most;
    }
  }

  /** A slope is shrunk to nothing where the probes vary by less than this (ridge regression). */
  private static final double LEAST_VARIATION = 0.05;

  /** A turn counts half if its two probes differ by this logarithm, or this share was stolen. */
  private static final double HALVING_CHANGE = 0.2;

  private static final double HALVING_STEAL = 0.02;

  private static final double OWN_LOAD_RISK = 0.005;

  /** It stands for a quiet core. The fastest probe could be a fluke. */
  private static final double QUIET_QUANTILE = 0.05;

  /**
   * Forks that took turns, and whose probes can be compared: each JVM compiles them its own way.
   */
  private record Peers(int round, int group, List<?> jvm) {}

  private final Map<SubjectId, List<?>> jvms = new HashMap<>();
  private final Map<SubjectId, Double> slopes = new HashMap<>();
  private final Map<Peers, Double> meanLoads = new HashMap<>();
  private final Map<List<?>, Double> quietProbes = new HashMap<>();

  LoadModel(CaseEvidence evidence) {
    for (Subject subject : evidence.raceCase().subjects()) {
      jvms.put(subject.id(), Arrays.asList(subject.variant().jvm(), subject.variant().jvmArgs()));
    }
    List<Sample> probed = evidence.samples().stream().filter(this::isProbed).toList();

    Map<Peers, Double> plainLoads = new HashMap<>();
    probed.stream()
        .collect(Collectors.groupingBy(this::peers))
        .forEach(
            (peers, forks) -> {
              meanLoads.put(peers, meanLoad(forks));
              plainLoads.put(
                  peers,
                  turns(forks).stream().mapToDouble(LoadModel::load).average().orElseThrow());
            });
    probed.stream()
        .collect(Collectors.groupingBy(fork -> peers(fork).jvm))
        .forEach((jvm, forks) -> quietProbes.put(jvm, quietProbe(forks)));
    Map<SubjectId, List<Sample>> bySubject =
        probed.stream().collect(Collectors.groupingBy(fork -> requireNonNull(fork.subject())));
    boolean adjusts =
        bySubject.values().stream().noneMatch(forks -> movesTheProbe(forks, plainLoads));
    bySubject.forEach((id, forks) -> slopes.put(id, adjusts ? slope(forks) : 0));
  }

  /**
   * Whether a subject met another load than its rivals by more than chance. Then it causes some of
   * that itself, as wide vectors lower the clock speed, and must not be excused for it.
   */
  private boolean movesTheProbe(List<Sample> forks, Map<Peers, Double> plainLoads) {
    double[] offsets =
        forks.stream()
            .flatMapToDouble(
                fork -> {
                  double shared = requireNonNull(plainLoads.get(peers(fork)));
                  return fork.requireTiming().measured().stream()
                      .mapToDouble(ran -> load(ran) - shared);
                })
            .toArray();
    Estimate offset = Estimate.meanOf(offsets);
    return Math.abs(offset.log()) > offset.error(OWN_LOAD_RISK);
  }

  /**
   * Not where a few turns hold the costly inputs, whose weights would then decide; nor for a
   * percentile, which is of all turns together; nor where the load may be the fork's own threads.
   */
  private boolean isProbed(Sample fork) {
    ForkTiming timing = fork.timing();
    return timing != null
        && jvms.containsKey(fork.subject())
        && timing.percentile() == null
        && !timing.usesSeveralCores()
        && (timing.pace() == null || !timing.pace().wholePasses())
        && timing.measured().stream().allMatch(ran -> ran.turn() != null);
  }

  /** Total time over total calls. */
  double time(Sample fork) {
    if (!isProbed(fork)) {
      return Math.log(fork.requireTiming().nanos());
    }
    double slope = requireNonNull(slopes.get(fork.subject()));
    double shared = requireNonNull(meanLoads.get(peers(fork)));
    double nanos = 0;
    double calls = 0;
    for (Iteration ran : fork.requireTiming().measured()) {
      double weight = weight(ran);
      nanos += weight * ran.totalNanos() * Math.exp(slope * (shared - load(ran)));
      calls += weight * (double) ran.calls();
    }
    return Math.log(nanos / calls);
  }

  /** The time in those turns alone that met this load; NaN if there were none. */
  double timeUnder(Load load, Sample fork) {
    if (!isProbed(fork)) {
      return Double.NaN;
    }
    double quiet = requireNonNull(quietProbes.get(peers(fork).jvm));
    return Math.log(
        ForkTiming.mean(
            fork.requireTiming().measured().stream()
                .filter(
                    ran ->
                        (double) turn(ran).fasterProbe() >= load.least * quiet
                            && (double) turn(ran).slowerProbe() <= load.most * quiet
                            && stolenShare(ran) <= HALVING_STEAL)
                .toList()));
  }

  /** From the turns within each fork, so that the luck of a JVM does not pass for load. */
  private static double slope(List<Sample> forks) {
    double covariance = 0;
    double variance = 0;
    for (Sample fork : forks) {
      List<Iteration> turns = fork.requireTiming().measured();
      double meanLoad = meanLoad(List.of(fork));
      double meanTime = weightedMean(turns, ran -> Math.log(ran.nanos()));
      for (Iteration ran : turns) {
        double load = load(ran) - meanLoad;
        covariance += weight(ran) * load * (Math.log(ran.nanos()) - meanTime);
        variance += weight(ran) * (load * load + LEAST_VARIATION * LEAST_VARIATION);
      }
    }
    return Math.max(0, covariance / variance);
  }

  private static double meanLoad(List<Sample> forks) {
    return weightedMean(turns(forks), LoadModel::load);
  }

  private static double weightedMean(List<Iteration> turns, ToDoubleFunction<Iteration> value) {
    double sum = 0;
    double weights = 0;
    for (Iteration ran : turns) {
      sum += weight(ran) * value.applyAsDouble(ran);
      weights += weight(ran);
    }
    return sum / weights;
  }

  private static double quietProbe(List<Sample> forks) {
    long[] probes =
        turns(forks).stream().mapToLong(ran -> turn(ran).fasterProbe()).sorted().toArray();
    return (double) probes[(int) (QUIET_QUANTILE * probes.length)];
  }

  private static double load(Iteration ran) {
    return Math.log((double) (turn(ran).before() + turn(ran).after()) / 2);
  }

  /** Less if the load changed during the turn, or another program had its processor. */
  private static double weight(Iteration ran) {
    double change =
        Math.log((double) turn(ran).before() / (double) turn(ran).after()) / HALVING_CHANGE;
    double steal = stolenShare(ran) / HALVING_STEAL;
    return 1 / ((1 + change * change) * (1 + steal * steal));
  }

  private static double stolenShare(Iteration ran) {
    return (double) turn(ran).stolen() / ran.totalNanos();
  }

  private Peers peers(Sample fork) {
    return new Peers(fork.round(), fork.group(), requireNonNull(jvms.get(fork.subject())));
  }

  private static List<Iteration> turns(List<Sample> forks) {
    return forks.stream().flatMap(fork -> fork.requireTiming().measured().stream()).toList();
  }

  private static Turn turn(Iteration ran) {
    return requireNonNull(ran.turn());
  }
}
