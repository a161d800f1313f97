package dev.bakeoff.core.internal.stats;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.stats.LoadModel.Load;
import dev.bakeoff.core.internal.stats.Ruling.Obstacle;
import dev.bakeoff.core.internal.stats.Ruling.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges forks that ran in shared rounds. Each round gives one log ratio of the times in the {@link
 * LoadModel}, in which a slow spell of the machine cancels. Their mean is the estimate, Student's
 * interval is its range, and the {@link SequentialTest} gives the verdict. No round is left out: a
 * slow JVM is data.
 */
public final class RoundJudge implements Judge {
  /** The one-sided significance level for a difference between a quiet and a busy machine. */
  private static final double SPLIT_RISK = 0.005;

  private final CaseEvidence evidence;
  private final LoadModel loads;
  private final IdentityHashMap<Sample, Double> forkTimes = new IdentityHashMap<>();

  /** For each round, each subject's forks. The leader has one in each group of a large round. */
  private final Map<Integer, Map<SubjectId, List<Sample>>> rounds = new TreeMap<>();

  public RoundJudge(CaseEvidence evidence) {
    this.evidence = evidence;
    this.loads = new LoadModel(evidence);
    for (Sample fork : evidence.samples()) {
      if (fork.subject() != null && fork.timing() != null) {
        rounds
            .computeIfAbsent(fork.round(), round -> new HashMap<>())
            .computeIfAbsent(fork.subject(), id -> new ArrayList<>())
            .add(fork);
      }
    }
  }

  @Override
  public Ruling rule(Contrast contrast) {
    var obstacles = new Obstacles(evidence, this);
    return obstacles.ruleWithoutTimes(contrast).orElseGet(() -> ruleOnTimes(contrast, obstacles));
  }

  private Ruling ruleOnTimes(Contrast contrast, Obstacles obstacles) {
    Estimate gap = estimate(contrast.subject(), contrast.against());
    Outcome shown = SequentialTest.outcome(contrast, gap.log(), gap.spread(), gap.forks());
    Obstacle obstacle = obstacles.to(contrast, shown);
    Ruling.Split split = shown == Outcome.UNRESOLVED ? null : splitByLoad(contrast, shown);
    // A few more rounds may yet show that the split was chance.
    if (obstacle == null && split != null && gap.forks() >= SequentialTest.CLOSE_CALL_ROUNDS) {
      obstacle = Obstacle.NEIGHBOUR;
    }
    return new Ruling(
        contrast,
        obstacle == null && split == null ? shown : Outcome.UNRESOLVED,
        obstacle,
        Statistics.ratio(gap.log()),
        Statistics.ratio(gap.log() - gap.error()),
        Statistics.ratio(gap.log() + gap.error()),
        gap.forks(),
        gap.spread(),
        0,
        split,
        null);
  }

  /** The ratios on a quiet and on a busy machine, if they differ and one gives another verdict. */
  private Ruling.@Nullable Split splitByLoad(Contrast contrast, Outcome shown) {
    Estimate quiet =
        estimate(contrast.subject(), contrast.against(), fork -> loads.timeUnder(Load.QUIET, fork));
    Estimate busy =
        estimate(contrast.subject(), contrast.against(), fork -> loads.timeUnder(Load.BUSY, fork));
    Estimate apart = quiet.minus(busy);
    boolean splits =
        apart.forks() > 1
            && Math.abs(apart.log())
                > Math.max(Math.log1p(contrast.threshold()), apart.error(SPLIT_RISK))
            && Stream.of(quiet, busy)
                .anyMatch(some -> contradicts(contrast, shown, contrast.outcome(some.log(), 0, 0)));
    return splits ? new Ruling.Split(Math.exp(quiet.log()), Math.exp(busy.log())) : null;
  }

  /** To a gate, faster is as good as unchanged. */
  private static boolean contradicts(Contrast contrast, Outcome shown, Outcome other) {
    return contrast.oneSided()
        ? (shown == Outcome.SLOWER) != (other == Outcome.SLOWER)
        : shown != other;
  }

  @Override
  public double logRatio(Subject subject, Subject against) {
    return estimate(subject, against).log();
  }

  @Override
  public ForkLogTimes times(Subject subject) {
    return ForkLogTimes.of(evidence.forks(subject.id()), this::time);
  }

  private double time(Sample fork) {
    return forkTimes.computeIfAbsent(fork, loads::time);
  }

  private Estimate estimate(Subject subject, Subject against) {
    Estimate paired = estimate(subject, against, this::time);
    return paired.forks() > 0
        ? paired
        : new Estimate(times(subject).estimate() - times(against).estimate(), Double.NaN, 0, 0);
  }

  private Estimate estimate(Subject subject, Subject against, ToDoubleFunction<Sample> time) {
    return Estimate.meanOf(
        rounds.values().stream()
            .filter(round -> round.containsKey(subject.id()) && round.containsKey(against.id()))
            .mapToDouble(
                round -> timeInRound(subject, round, time) - timeInRound(against, round, time))
            .filter(log -> !Double.isNaN(log))
            .toArray());
  }

  /**
   * A subject's time as if it had run in the first group of its round. Groups run one after
   * another, and are linked by the subject that ran in both.
   */
  private static double timeInRound(
      Subject subject, Map<SubjectId, List<Sample>> round, ToDoubleFunction<Sample> time) {
    Sample own = requireNonNull(round.get(subject.id())).get(0);
    for (List<Sample> link : round.values()) {
      for (Sample again : link.subList(1, link.size())) {
        if (again.group() == own.group()) {
          return time.applyAsDouble(own)
              - time.applyAsDouble(again)
              + time.applyAsDouble(link.get(0));
        }
      }
    }
    return time.applyAsDouble(own);
  }
}
