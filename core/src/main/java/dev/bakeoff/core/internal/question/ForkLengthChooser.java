package dev.bakeoff.core.internal.question;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.analysis.Judges;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.Statistics;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Chooses how long the forks of the next round are measured. */
public final class ForkLengthChooser {
  private static final double MIN_NANOS = 48e6;
  private static final double FIRST_NANOS = 96e6;

  /** About this share of the time of taking turns is counted. */
  private static final double COUNTED_SHARE = 0.45;

  /** The finest precision that is aimed for, as a logarithm. */
  private static final double FINEST_PRECISION = 0.004;

  /** Even a wide gap gets this much precision, as a logarithm, since its ratio is reported. */
  private static final double COARSEST_PRECISION = 0.15;

  /**
   * Caps the first rounds, in which even subjects that are far behind or plainly unchanged still
   * run.
   */
  private static final double MAX_FIRST_NANOS = 200e6;

  private ForkLengthChooser() {}

  /**
   * A longer fork averages out the noise of its turns, but not the luck of its JVM: only another
   * fork does that, at the cost of a start and a warm-up. The best length weighs the two, and stops
   * where the noise of the turns is already small beside the threshold. It is weighed after the
   * first round, and again after each look.
   */
  static TurnPace next(CaseEvidence evidence, Supplier<List<Ruling>> rulings) {
    List<Sample> forks =
        evidence.measured().stream().flatMap(s -> evidence.forks(s.id()).stream()).toList();
    TurnPace kept = establishedPace(evidence);
    TurnPace last =
        forks.stream()
            .max(Comparator.comparingInt(Sample::round))
            .map(fork -> fork.requireTiming().pace())
            .orElse(kept);
    int rounds = evidence.rounds();
    if (forks.isEmpty() || (rounds > 1 && evidence.rules().nextLookAfter(rounds - 1) != rounds)) {
      return kept.withMeasureNanos(last.measureNanos());
    }
    double length = median(forks, fork -> seconds(fork.requireTiming()) * 1e9);
    // The least, since the first round explores and a slow spell says little of the next.
    double start =
        forks.stream()
            .mapToDouble(
                fork ->
                    requireNonNullElse(fork.seconds(), 0.0) * 1e9 * COUNTED_SHARE
                        - seconds(fork.requireTiming()) * 1e9)
            .min()
            .orElse(0);
    start = Math.max(MIN_NANOS, start);
    double within = median(forks, fork -> withinVariance(fork.requireTiming()));
    double sharp = precisionNeeded(rulings.get()) / 2.5;
    // A few rounds cannot tell the luck of a JVM from the noise of short forks, but there is always
    // some.
    double shown =
        rounds < evidence.rules().closeCallRounds()
            ? 0
            : Math.pow(Judges.of(evidence).noise(), 2) / 2 - within / length;
    double between = Math.max(sharp * sharp / 4, shown);
    double best = Math.min(Math.sqrt(start * within / between), 2 * within / (sharp * sharp));
    int forAll =
        requireNonNullElse(evidence.rules().passRounds(), evidence.rules().nextLookAfter(0));
    double most = rounds < forAll ? Math.min(start, MAX_FIRST_NANOS) : start;
    return kept.withMeasureNanos((long) Math.max(MIN_NANOS, Math.min(best, most)));
  }

  /** What the first round found that this case needs, which holds for all the rest. */
  public static TurnPace establishedPace(CaseEvidence evidence) {
    List<TurnPace> paces =
        evidence.samples().stream()
            .map(Sample::timing)
            .filter(Objects::nonNull)
            .map(ForkTiming::pace)
            .filter(Objects::nonNull)
            .toList();
    return new TurnPace(
        paces.stream().mapToLong(TurnPace::settleNanos).max().orElse(TurnPace.SHORT_SETTLE_NANOS),
        (long) FIRST_NANOS,
        paces.stream().anyMatch(TurnPace::wholePasses),
        paces.stream().map(TurnPace::ownNanos).filter(Objects::nonNull).findFirst().orElse(null));
  }

  /** How precise the closest open contrast needs its ratio to be, as a logarithm. */
  private static double precisionNeeded(List<Ruling> rulings) {
    double room = COARSEST_PRECISION;
    for (Ruling ruling : rulings) {
      if (ruling.isOpen() && ruling.ratio() != null) {
        double edge = Math.log1p(ruling.contrast().threshold());
        // A winner's range must clear 1, and a gate's its threshold.
        double gap = Math.abs(Math.log(ruling.ratio())) - (ruling.contrast().oneSided() ? edge : 0);
        room = Math.min(room, Math.max(Math.max(edge, FINEST_PRECISION), gap));
      }
    }
    return room;
  }

  /**
   * The variance of a fork's logarithm from its turns alone, times its length. It is taken from one
   * turn to the next, since what changes more slowly falls on the rivals too.
   */
  private static double withinVariance(ForkTiming timing) {
    List<ForkTiming.Iteration> turns = timing.measured();
    double squares = 0;
    for (int i = 1; i < turns.size(); i++) {
      squares += Math.pow(Math.log(turns.get(i).nanos() / turns.get(i - 1).nanos()), 2) / 2;
    }
    return squares / Math.max(1, turns.size() - 1) * seconds(timing) * 1e9 / turns.size();
  }

  private static double seconds(ForkTiming timing) {
    return timing.measured().stream().mapToDouble(ForkTiming.Iteration::totalNanos).sum() / 1e9;
  }

  private static double median(List<Sample> forks, ToDoubleFunction<Sample> value) {
    return Statistics.median(forks.stream().mapToDouble(value).toArray());
  }
}
