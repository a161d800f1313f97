package dev.bakeoff.core.internal.legacy;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.legacy.TurnWeighting.Turns;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.LegacyRules;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.stats.ForkLogTimes;
import dev.bakeoff.core.internal.stats.Judge;
import dev.bakeoff.core.internal.stats.Obstacles;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.Ruling.Obstacle;
import dev.bakeoff.core.internal.stats.Ruling.Outcome;
import dev.bakeoff.core.internal.stats.Statistics;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The judge of the releases that wrote formats 1 and 2. It is frozen, so that a run saved by them
 * keeps its verdicts. Its range is a t interval that is widened for every look and every pair.
 */
public final class LegacyJudge implements Judge {
  /**
   * The one-sided significance level for a difference between the ratios on a quiet machine and a
   * busy one.
   */
  private static final double SPLIT_RISK = 0.005;

  /** A confidence interval for the logarithm of a ratio; NaN where nothing bounds it. */
  private record Range(double low, double high) {}

  private final CaseEvidence evidence;
  private final CaseMeasurements readings;
  private final LegacyRules rules;
  private final List<Subject> measured;
  private LogRatio.@Nullable PooledVariance pooledVariance;

  public LegacyJudge(CaseEvidence evidence) {
    this.evidence = evidence;
    this.rules = requireNonNull(evidence.rules().legacy());
    this.readings = new CaseMeasurements(evidence);
    this.measured = evidence.measured();
  }

  /**
   * Computed lazily: pooling the variance is quadratic in the subjects, and a gate does not use it.
   */
  private LogRatio.PooledVariance pooledVariance() {
    if (pooledVariance == null) {
      pooledVariance =
          rules.paired()
              ? LogRatio.PooledVariance.of(measured, readings, rules)
              : LogRatio.PooledVariance.NONE;
    }
    return pooledVariance;
  }

  @Override
  public Ruling rule(Contrast contrast) {
    return new Obstacles(evidence, this)
        .ruleWithoutTimes(contrast)
        .orElseGet(() -> ruleOnTimes(contrast));
  }

  private Ruling ruleOnTimes(Contrast contrast) {
    LogRatio logRatio = logRatio(contrast);
    Range range = range(contrast, logRatio);
    Double allowance = null;
    if (rules.forkAllowance() != null && outcome(contrast, logRatio, range) == Outcome.UNRESOLVED) {
      Range assumed = rangeFromAllowance(contrast, logRatio, rules.forkAllowance());
      if (outcome(contrast, logRatio, assumed) != Outcome.UNRESOLVED) {
        range = assumed;
        allowance = rules.forkAllowance();
      }
    }
    Outcome shown = outcome(contrast, logRatio, range);
    Obstacle obstacle = new Obstacles(evidence, this).to(contrast, shown);
    Ruling.Split split = quietBusySplit(contrast);
    if (split != null) {
      range =
          new Range(
              Math.min(range.low, Math.log(Math.min(split.quiet(), split.busy()))),
              Math.max(range.high, Math.log(Math.max(split.quiet(), split.busy()))));
      if (obstacle == null && outcome(contrast, logRatio, range) != shown) {
        // With few forks the extra caution may be all that is in the way, so more rounds can help.
        obstacle = logRatio.forks() < rules.closeCallRounds() ? null : Obstacle.NEIGHBOUR;
        shown = Outcome.UNRESOLVED;
      }
    }
    return new Ruling(
        contrast,
        obstacle == null ? shown : Outcome.UNRESOLVED,
        obstacle,
        Statistics.ratio(logRatio.log()),
        Statistics.ratio(range.low),
        Statistics.ratio(range.high),
        logRatio.forks(),
        logRatio.standardError() * Math.sqrt(logRatio.forks()),
        logRatio.outliers(),
        split,
        allowance);
  }

  /**
   * The confidence interval. False alarms add up over the comparisons of a plan, so those share one
   * risk (Bonferroni). False passes do not add up, so the upper bound of a pass has a risk of its
   * own.
   */
  private Range range(Contrast contrast, LogRatio logRatio) {
    Range shared = range(contrast, logRatio, risk(contrast));
    if (!contrast.oneSided()
        || rules.passRisk() == null
        || outcome(contrast, logRatio, shared) != Outcome.UNRESOLVED) {
      return shared;
    }
    var own = new Range(shared.low, range(contrast, logRatio, rules.passRisk()).high);
    return outcome(contrast, logRatio, own) == Outcome.WITHIN ? own : shared;
  }

  /** The chance, at one look, that the truth is beyond the range on a given side. */
  private double risk(Contrast contrast) {
    double pairs = Math.max(1, measured.size() * (measured.size() - 1.0) / 2);
    return contrast.oneSided() ? rules.gateRisk() : rules.rankingRisk() / pairs / 2;
  }

  private Range range(Contrast contrast, LogRatio logRatio, double risk) {
    double margin = logRatio.marginOfError(risk);
    double low = Math.min(logRatio.log(), logRatio.withoutOutliers() - margin);
    double high = Math.max(logRatio.log(), logRatio.withoutOutliers() + margin);
    if (rules.widestSpread() != null && logRatio.forks() >= rules.nextLookAfter(0)) {
      // On three rounds Student's t allows for a spread between JVMs far beyond any that is seen.
      var rounds =
          Arrays.stream(readings.ratios(contrast.subject(), contrast.against(), Turns.BEST))
              .summaryStatistics();
      low = Math.max(low, rounds.getMin() - Math.log(rules.widestSpread()));
      high = Math.min(high, rounds.getMax() + Math.log(rules.widestSpread()));
    }
    return new Range(low, high);
  }

  /**
   * An interval for too few forks to estimate their variance: the spread of those that there are,
   * widened by an assumed factor, or the spread of their iterations if that is wider.
   */
  private Range rangeFromAllowance(Contrast contrast, LogRatio logRatio, double allowance) {
    double forks = Math.log(allowance);
    double iterations = 0;
    for (Subject side : List.of(contrast.subject(), contrast.against())) {
      ForkLogTimes times = times(side);
      forks +=
          Arrays.stream(times.values())
              .map(log -> Math.abs(log - times.estimate()))
              .max()
              .orElse(0);
      iterations += Math.log(side.facts() instanceof SubjectFacts.OfImport row ? row.spread() : 1);
    }
    double margin = Math.max(forks, iterations);
    return new Range(logRatio.log() - margin, logRatio.log() + margin);
  }

  private Outcome outcome(Contrast contrast, LogRatio logRatio, Range range) {
    return outcome(contrast, logRatio.log(), range.low, range.high, logRatio.forks());
  }

  private Ruling.@Nullable Split quietBusySplit(Contrast contrast) {
    LogRatio busy = logRatio(contrast, Turns.BUSY);
    LogRatio quiet = logRatio(contrast, Turns.QUIET);
    if (busy.forks() < 2 || quiet.forks() < 2) {
      return null;
    }
    double apart = Math.abs(quiet.withoutOutliers() - busy.withoutOutliers());
    // Busy rounds are often few, and no steadier than quiet ones however they happen to look.
    double busyError =
        Math.max(
            busy.standardError(),
            quiet.standardError() * Math.sqrt((double) quiet.forks() / busy.forks()));
    double degrees =
        LogRatio.welchDegreesOfFreedom(
            quiet.standardError() * quiet.standardError(),
            quiet.degreesOfFreedom(),
            busyError * busyError,
            busy.degreesOfFreedom());
    double criticalDifference =
        Statistics.studentT(degrees, SPLIT_RISK) * Math.hypot(quiet.standardError(), busyError);
    return apart > Math.log1p(contrast.threshold()) && apart > criticalDifference
        ? new Ruling.Split(Math.exp(quiet.withoutOutliers()), Math.exp(busy.withoutOutliers()))
        : null;
  }

  private LogRatio logRatio(Contrast contrast, Turns turns) {
    return LogRatio.paired(
        readings.ratios(contrast.subject(), contrast.against(), turns),
        LogRatio.PooledVariance.NONE,
        rules);
  }

  private Outcome outcome(Contrast contrast, double log, double from, double to, int forks) {
    double caution = forks < rules.closeCallRounds() ? Math.log(rules.clearRatio()) : 0;
    double low = from - caution;
    double high = to + caution;
    double edge = Math.log1p(contrast.threshold());
    if (log > edge && low > (contrast.oneSided() ? edge : 0)) {
      return Outcome.SLOWER;
    } else if (log < -edge && high < 0) {
      return Outcome.FASTER;
    }
    boolean within =
        contrast.oneSided()
            ? (forks < rules.roundsToPass() ? high : to) <= edge
            : high <= edge && low >= -edge;
    return within ? Outcome.WITHIN : Outcome.UNRESOLVED;
  }

  @Override
  public ForkLogTimes times(Subject subject) {
    return readings.times(subject);
  }

  /** The leader's time multiplied by the ratio, but no time beyond all the subject's own turns. */
  @Override
  public double logTime(Subject subject, Subject leader, double ratio) {
    double log = times(leader).estimate() + Math.log(ratio);
    DoubleSummaryStatistics turns =
        evidence.forks(subject.id()).stream()
            .flatMap(fork -> fork.requireTiming().measured().stream())
            .filter(iteration -> iteration.turn() != null)
            .mapToDouble(iteration -> Math.log(iteration.nanos()))
            .summaryStatistics();
    return turns.getCount() == 0 || evidence.raceCase().series().metric().isPercentile()
        ? log
        : Math.max(turns.getMin(), Math.min(turns.getMax(), log));
  }

  @Override
  public double logRatio(Subject subject, Subject against) {
    return logRatio(subject, against, LogRatio.PooledVariance.NONE).log();
  }

  /** A gate does not pool variances, since another strategy may be far noisier than this one. */
  private LogRatio logRatio(Contrast contrast) {
    return logRatio(
        contrast.subject(),
        contrast.against(),
        contrast.oneSided() ? LogRatio.PooledVariance.NONE : pooledVariance());
  }

  private LogRatio logRatio(Subject subject, Subject against, LogRatio.PooledVariance shared) {
    if (!rules.paired()) {
      return LogRatio.unpaired(times(subject), times(against));
    }
    LogRatio logRatio =
        LogRatio.paired(readings.ratios(subject, against, Turns.BEST), shared, rules);
    double apart = times(subject).estimate() - times(against).estimate();
    return logRatio.forks() > 0 ? logRatio : new LogRatio(apart, apart, Double.NaN, 0, 0, 0);
  }
}
