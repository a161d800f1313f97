package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.SubjectFacts;
import dev.bakeoff.core.internal.run.VerdictRules;
import dev.bakeoff.core.internal.stats.Ruling.Obstacle;
import dev.bakeoff.core.internal.stats.Ruling.Outcome;
import dev.bakeoff.core.internal.stats.TurnWeighting.Turns;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one function from samples to the verdict on a contrast, for rankings, gates and diffs alike.
 * docs/method.md gives the reasons for each guard.
 */
public final class Judge {
  /** A timeout shows a slowdown only if the other side's calls came nowhere near the limit. */
  private static final double CLEAR_OF_TIMEOUT = 2;

  /** The chance that luck alone puts quiet and busy so far apart, on a given side. */
  private static final double SPLIT_RISK = 0.005;

  /** The logarithms between which a ratio lies; NaN where nothing bounds it. */
  private record Range(double low, double high) {}

  private final CaseEvidence evidence;
  private final TimesAndRatios readings;
  private final VerdictRules rules;
  private final List<Subject> measured;
  private LogRatio.@Nullable Pooled pooled;

  public Judge(CaseEvidence evidence) {
    this.evidence = evidence;
    this.rules = evidence.rules();
    this.readings = new TimesAndRatios(evidence);
    this.measured = evidence.measured();
  }

  /** It takes every pair, which a gate has no need of. */
  private LogRatio.Pooled pooled() {
    if (pooled == null) {
      pooled =
          rules.paired() ? LogRatio.Pooled.of(measured, readings, rules) : LogRatio.Pooled.NONE;
    }
    return pooled;
  }

  public Ruling rule(Contrast contrast) {
    Subject subject = contrast.subject();
    Subject against = contrast.against();
    if (!measured.contains(subject) || !measured.contains(against)) {
      return withoutTimes(contrast);
    }
    LogRatio gap = gap(contrast);
    Range range = range(contrast, gap);
    Double allowance = null;
    if (rules.forkAllowance() != null && outcome(contrast, gap, range) == Outcome.UNRESOLVED) {
      Range assumed = assume(contrast, gap, rules.forkAllowance());
      if (outcome(contrast, gap, assumed) != Outcome.UNRESOLVED) {
        range = assumed;
        allowance = rules.forkAllowance();
      }
    }
    Outcome shown = outcome(contrast, gap, range);
    Obstacle obstacle = obstacle(contrast, shown);
    Ruling.Split split = split(contrast);
    if (split != null) {
      range =
          new Range(
              Math.min(range.low, Math.log(Math.min(split.quiet(), split.busy()))),
              Math.max(range.high, Math.log(Math.max(split.quiet(), split.busy()))));
      if (obstacle == null && outcome(contrast, gap, range) != shown) {
        // While forks are few, it may be only their caution that the wider range cannot meet.
        obstacle = gap.forks() < rules.closeCallRounds() ? null : Obstacle.NEIGHBOUR;
        shown = Outcome.UNRESOLVED;
      }
    }
    return new Ruling(
        contrast,
        obstacle == null ? shown : Outcome.UNRESOLVED,
        obstacle,
        LogRatio.ratio(gap.log()),
        LogRatio.ratio(range.low),
        LogRatio.ratio(range.high),
        gap.forks(),
        gap.outliers(),
        split,
        allowance);
  }

  /**
   * False alarms add up over the changes of a plan, so they share a risk. Passes do not: a gate
   * passes wrongly only if the very change that is too slow does.
   */
  private Range range(Contrast contrast, LogRatio gap) {
    Range shared = range(contrast, gap, contrast.risk());
    if (!contrast.oneSided()
        || rules.passRisk() == null
        || outcome(contrast, gap, shared) != Outcome.UNRESOLVED) {
      return shared;
    }
    var own = new Range(shared.low, range(contrast, gap, rules.passRisk()).high);
    return outcome(contrast, gap, own) == Outcome.WITHIN ? own : shared;
  }

  private Range range(Contrast contrast, LogRatio gap, double risk) {
    double reach = gap.reach(risk);
    double low = Math.min(gap.log(), gap.usual() - reach);
    double high = Math.max(gap.log(), gap.usual() + reach);
    if (rules.widestSpread() != null && gap.forks() >= rules.nextLookAfter(0)) {
      // On three rounds Student's t allows for a spread between JVMs far beyond any that is seen.
      var rounds =
          Arrays.stream(readings.ratios(contrast.subject(), contrast.against(), Turns.BEST))
              .summaryStatistics();
      low = Math.max(low, rounds.getMin() - Math.log(rules.widestSpread()));
      high = Math.min(high, rounds.getMax() + Math.log(rules.widestSpread()));
    }
    return new Range(low, high);
  }

  /** It reaches the allowance beyond the forks that there are, and covers their iterations too. */
  private Range assume(Contrast contrast, LogRatio gap, double allowance) {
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
    double reach = Math.max(forks, iterations);
    return new Range(gap.log() - reach, gap.log() + reach);
  }

  private Outcome outcome(Contrast contrast, LogRatio gap, Range range) {
    return outcome(contrast, gap.log(), range.low, range.high, gap.forks());
  }

  private Ruling.@Nullable Split split(Contrast contrast) {
    LogRatio busy = gap(contrast, Turns.BUSY);
    LogRatio quiet = gap(contrast, Turns.QUIET);
    if (busy.forks() < 2 || quiet.forks() < 2) {
      return null;
    }
    double apart = Math.abs(quiet.usual() - busy.usual());
    // Busy rounds are often few, and no steadier than quiet ones however they happen to look.
    double busyError =
        Math.max(busy.error(), quiet.error() * Math.sqrt((double) quiet.forks() / busy.forks()));
    double degrees =
        LogRatio.welch(
            quiet.error() * quiet.error(), quiet.degrees(), busyError * busyError, busy.degrees());
    double luck = Statistics.t(degrees, SPLIT_RISK) * Math.hypot(quiet.error(), busyError);
    return apart > Math.log1p(contrast.threshold()) && apart > luck
        ? new Ruling.Split(Math.exp(quiet.usual()), Math.exp(busy.usual()))
        : null;
  }

  private LogRatio gap(Contrast contrast, Turns turns) {
    return LogRatio.paired(
        readings.ratios(contrast.subject(), contrast.against(), turns),
        LogRatio.Pooled.NONE,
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

  /** A cold side looks too slow. A shared cost pulls a ratio towards 1: it can fake only a tie. */
  private @Nullable Obstacle obstacle(Contrast contrast, Outcome shown) {
    boolean cold =
        (shown != Outcome.FASTER && !evidence.isWarm(contrast.subject()))
            || (shown != Outcome.SLOWER && !evidence.isWarm(contrast.against()));
    if (shown != Outcome.UNRESOLVED && cold) {
      return Obstacle.NOT_WARM;
    }
    Subject subject = contrast.subject();
    Subject against = contrast.against();
    // Two that leave out work in the same way are compared fairly.
    boolean flattered =
        subject.facts().untimed() != against.facts().untimed()
            && ((shown != Outcome.SLOWER && subject.facts().untimed() != null)
                || (shown != Outcome.FASTER && against.facts().untimed() != null));
    if (shown != Outcome.UNRESOLVED && flattered) {
      return Obstacle.UNTIMED;
    }
    if (shown != Outcome.UNRESOLVED
        && ((shown != Outcome.SLOWER && evidence.hasTooFewCalls(subject))
            || (shown != Outcome.FASTER && evidence.hasTooFewCalls(against)))) {
      return Obstacle.FEW_CALLS;
    } else if (shown != Outcome.WITHIN
        || !(isMostlyBaseline(subject) || isMostlyBaseline(against))) {
      return null;
    }
    return evidence.raceCase().copies()
        ? Obstacle.COPYING
        : evidence.raceCase().series().metric().isPercentile() ? Obstacle.TIMER : null;
  }

  private Ruling withoutTimes(Contrast contrast) {
    Outcome outcome = Outcome.UNRESOLVED;
    if (outlasts(contrast.subject(), contrast.against(), contrast.threshold())) {
      outcome = Outcome.SLOWER;
    } else if (outlasts(contrast.against(), contrast.subject(), contrast.threshold())) {
      outcome = Outcome.FASTER;
    }
    boolean faulty =
        evidence.failure(contrast.subject()) != null
            || evidence.failure(contrast.against()) != null;
    return new Ruling(
        contrast, outcome, faulty ? Obstacle.TIMED_OUT : null, null, null, null, 0, 0, null, null);
  }

  private boolean outlasts(Subject slow, Subject other, double threshold) {
    Sample.Failure failure = evidence.failure(slow);
    if (failure == null || failure.limitNanos() == null || !measured.contains(other)) {
      return false;
    }
    double longest =
        Math.max(Math.exp(times(other).estimate()), (double) other.facts().peakNanos());
    return failure.limitNanos() > CLEAR_OF_TIMEOUT * (1 + threshold) * longest;
  }

  /**
   * About how many rounds would decide this contrast, if its estimate and noise stay as they are.
   */
  public int roundsToDecide(Contrast contrast) {
    LogRatio gap = gap(contrast);
    double edge = Math.log1p(contrast.threshold());
    // An estimate on the very edge would need for ever, and will not stay there.
    double log = gap.log() > edge ? gap.log() : Math.min(gap.log(), 0.75 * edge);
    double spread = Double.isNaN(gap.error()) ? 0.1 : gap.error() * Math.sqrt(gap.forks());
    int rounds = gap.forks();
    double reach;
    do {
      rounds = rules.nextLookAfter(rounds);
      reach = Statistics.t(rounds - 1, contrast.risk()) * spread / Math.sqrt(rounds);
    } while (rounds < 100_000
        && outcome(contrast, log, log - reach, log + reach, rounds) == Outcome.UNRESOLVED);
    return rounds;
  }

  /** Whether this subject's time is mostly the harness, or the copying of the input. */
  public boolean isMostlyBaseline(Subject subject) {
    Double baseline = evidence.baselineNanos();
    return baseline != null && 2 * baseline >= Math.exp(times(subject).estimate());
  }

  /** The typical change in a ratio from round to round, as a fraction. */
  public double noise() {
    return Math.sqrt(pooled().variance());
  }

  public ForkLogTimes times(Subject subject) {
    return readings.times(subject);
  }

  /** The logarithm of the first one's time over the other's. */
  public double estimate(Subject subject, Subject against) {
    return gap(subject, against, LogRatio.Pooled.NONE).log();
  }

  /** Two builds of one strategy share no spread with those of another, which may be far noisier. */
  private LogRatio gap(Contrast contrast) {
    return gap(
        contrast.subject(),
        contrast.against(),
        contrast.oneSided() ? LogRatio.Pooled.NONE : pooled());
  }

  private LogRatio gap(Subject subject, Subject against, LogRatio.Pooled shared) {
    if (!rules.paired()) {
      return LogRatio.unpaired(times(subject), times(against));
    }
    LogRatio gap = LogRatio.paired(readings.ratios(subject, against, Turns.BEST), shared, rules);
    double apart = times(subject).estimate() - times(against).estimate();
    return gap.forks() > 0 ? gap : new LogRatio(apart, apart, Double.NaN, 0, 0, 0);
  }
}
