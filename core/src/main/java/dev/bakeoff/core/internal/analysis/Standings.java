package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.samples.Fork;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Orders the lanes of a heat and judges each against the leader. docs/method.md gives the why. */
final class Standings {
  /** The chance of a wrong interval at one look. A race looks about seven times in 30 rounds. */
  private static final double RISK_PER_LOOK = 0.0075;

  /** Imported results are looked at once. */
  private static final double RISK_IMPORTED = 0.05;

  /** Until then a rare slow outcome of the JIT compiler may not have shown itself. */
  static final int ROUNDS_FOR_CLOSE_CALLS = 9;

  static final double CLEAR_RATIO = 1.25;

  final Heat heat;
  final double margin;
  private final List<Lane> lanes;
  private final Gap.Pooled pooled;
  private final Lane leader;
  private final List<Row> rows;

  Standings(Heat heat, double margin) {
    this.heat = heat;
    this.margin = margin;
    this.lanes = heat.lanes().stream().filter(lane -> !lane.forks().isEmpty()).toList();
    this.pooled = heat.paired() ? Gap.Pooled.of(lanes) : Gap.Pooled.NONE;
    this.leader = findLeader();
    this.rows =
        lanes.stream()
            .map(this::row)
            .sorted(Comparator.comparingDouble(Row::ratio).thenComparing(Row::verdict))
            .toList();
  }

  List<Row> rows() {
    return rows;
  }

  @Nullable String winner() {
    boolean allMeasured = lanes.size() == heat.lanes().size();
    return allMeasured && rows.stream().skip(1).allMatch(row -> row.verdict() == Verdict.SLOWER)
        ? leader.id()
        : null;
  }

  /** Whether the leader's time is mostly the harness, or the copying of the input. */
  boolean baselineDominates() {
    Double baseline = heat.baselineNanos();
    return baseline != null && 2 * baseline >= Math.exp(Stats.logEstimate(leader));
  }

  /** The typical difference between two forks of one round, as a fraction. */
  double noise() {
    return Math.sqrt(pooled.variance());
  }

  /** Whether more rounds could change what is said about this row. */
  boolean isOpen(Row row) {
    return row.verdict() == Verdict.UNRESOLVED && !isWithinMargin(gap(heat.lane(row.id()), leader));
  }

  /**
   * About how many rounds would settle this row, if its estimate and its noise stay as they are.
   */
  int roundsToSettle(Row row) {
    Gap gap = gap(heat.lane(row.id()), leader);
    double edge = Math.log1p(margin);
    double room = gap.log() > edge ? gap.log() : Math.max(edge - gap.log(), edge / 4);
    double spread = Double.isNaN(gap.error()) ? 0.1 : gap.error() * Math.sqrt(gap.forks());
    int rounds = gap.forks();
    while (rounds < 100_000) {
      rounds = StoppingRule.lookAfter(rounds);
      double reach = Stats.t(rounds - 1, risk()) * spread / Math.sqrt(rounds);
      if (reach < (rounds < ROUNDS_FOR_CLOSE_CALLS ? room - Math.log(CLEAR_RATIO) : room)) {
        break;
      }
    }
    return rounds;
  }

  /** Lanes that stopped early met other noise, so the leader is found pair by pair. */
  private Lane findLeader() {
    Lane best = Collections.min(lanes, Comparator.comparingDouble(Stats::logEstimate));
    for (int i = 0; heat.paired() && i < lanes.size(); i++) {
      Lane current = best;
      best = Collections.min(lanes, Comparator.comparingDouble(lane -> gap(lane, current).log()));
      if (gap(best, current).log() >= 0) {
        return current;
      }
    }
    return best;
  }

  private Gap gap(Lane lane, Lane against) {
    return heat.paired() ? Gap.paired(lane, against, pooled) : Gap.unpaired(lane, against);
  }

  /** One tail. Any pair could have turned out to be the leader and a rival, so all pairs count. */
  private double risk() {
    double pairs = Math.max(1, lanes.size() * (lanes.size() - 1.0) / 2);
    return (heat.paired() ? RISK_PER_LOOK : RISK_IMPORTED) / pairs / 2;
  }

  private Row row(Lane lane) {
    boolean leads = lane.id().equals(leader.id());
    Gap gap = gap(lane, leader);
    double log = Math.max(0, gap.log());
    double reach = leads ? 0 : gap.reach(risk());
    double logNanos = Stats.logEstimate(leader) + log;
    double[] times = Stats.logTimes(lane);
    double own =
        times.length < 2
            ? Double.NaN
            : Stats.t(times.length - 1, 0.025) * Math.sqrt(Stats.variance(times) / times.length);
    return new Row(
        lane.id(),
        lane.strategy(),
        lane.jvm(),
        requireNonNullElse(lane.score(), Math.exp(logNanos)),
        Gap.ratio(logNanos - own),
        Gap.ratio(logNanos + own),
        Math.exp(log),
        Gap.ratio(gap.log() - reach),
        Gap.ratio(log + reach),
        leads ? Verdict.FASTEST : verdict(lane, gap),
        lane.forks().size(),
        allocated(lane),
        lane.retainedBytes() != null,
        lane.retainedBytes());
  }

  private Verdict verdict(Lane lane, Gap gap) {
    if (!lane.settled()) {
      return Verdict.UNRESOLVED;
    }
    if (isWithinMargin(gap)) {
      // A shared cost pulls every ratio towards 1, so it can fake a tie but not a win.
      boolean masked = (heat.copies() && baselineDominates()) || !leader.settled();
      return masked ? Verdict.UNRESOLVED : Verdict.TIE;
    }
    double least = isEarly(gap) ? Math.log(CLEAR_RATIO) : 0;
    return gap.log() - gap.reach(risk()) > least && gap.log() > Math.log1p(margin)
        ? Verdict.SLOWER
        : Verdict.UNRESOLVED;
  }

  private boolean isWithinMargin(Gap gap) {
    return !isEarly(gap) && Math.abs(gap.log()) + gap.reach(risk()) <= Math.log1p(margin);
  }

  private boolean isEarly(Gap gap) {
    return heat.paired() && gap.forks() < ROUNDS_FOR_CLOSE_CALLS;
  }

  private static @Nullable Double allocated(Lane lane) {
    OptionalDouble mean =
        lane.forks().stream()
            .map(Fork::allocatedBytes)
            .filter(Objects::nonNull)
            .mapToDouble(bytes -> bytes)
            .average();
    return mean.isPresent() ? mean.getAsDouble() : null;
  }
}
