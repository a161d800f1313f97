package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.analysis.Ruling.Obstacle;
import dev.bakeoff.core.internal.analysis.Ruling.Outcome;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one function from samples to the verdict on a contrast, for rankings, gates and diffs alike.
 * docs/method.md gives the reasons for each guard.
 */
final class Judge {
  /** A timeout shows a slowdown only if the other side's calls came nowhere near the limit. */
  private static final double CLEAR_OF_TIMEOUT = 2;

  private final Evidence evidence;
  private final Rules rules;
  private final Map<String, Times> times = new LinkedHashMap<>();
  private final Gap.Pooled pooled;

  Judge(Evidence evidence) {
    this.evidence = evidence;
    this.rules = evidence.rules();
    evidence.measured().forEach(s -> times.put(s.id(), new Times(s, evidence.forks(s.id()))));
    this.pooled = rules.paired() ? Gap.Pooled.of(List.copyOf(times.values())) : Gap.Pooled.NONE;
  }

  Ruling rule(Contrast contrast) {
    Subject subject = contrast.subject();
    Subject against = contrast.against();
    if (!times.containsKey(subject.id()) || !times.containsKey(against.id())) {
      return withoutTimes(contrast);
    }
    Gap gap = gap(contrast);
    double reach = gap.reach(contrast.risk());
    Outcome shown = outcome(contrast, gap.log(), reach, gap.forks());
    Obstacle obstacle = obstacle(contrast, shown);
    return new Ruling(
        contrast,
        obstacle == null ? shown : Outcome.UNRESOLVED,
        obstacle,
        Gap.ratio(gap.log()),
        Gap.ratio(gap.log() - reach),
        Gap.ratio(gap.log() + reach),
        gap.forks());
  }

  private Outcome outcome(Contrast contrast, double log, double reach, int forks) {
    double caution = forks < rules.closeCallRounds() ? Math.log(rules.clearRatio()) : 0;
    double low = log - reach - caution;
    double high = log + reach + caution;
    double edge = Math.log1p(contrast.threshold());
    if (log > edge && low > (contrast.gate() ? edge : 0)) {
      return Outcome.SLOWER;
    } else if (log < -edge && high < 0) {
      return Outcome.FASTER;
    }
    return high <= edge ? Outcome.WITHIN : Outcome.UNRESOLVED;
  }

  /** A cold side looks too slow. A shared cost pulls a ratio towards 1: it can fake only a tie. */
  private @Nullable Obstacle obstacle(Contrast contrast, Outcome shown) {
    boolean cold =
        (shown != Outcome.FASTER && !evidence.settled(contrast.subject()))
            || (shown != Outcome.SLOWER && !evidence.settled(contrast.against()));
    if (shown != Outcome.UNRESOLVED && cold) {
      return Obstacle.NOT_WARM;
    }
    boolean masked =
        evidence.on().copies()
            && (isMostlyBaseline(contrast.subject()) || isMostlyBaseline(contrast.against()));
    return shown == Outcome.WITHIN && masked ? Obstacle.COPYING : null;
  }

  private Ruling withoutTimes(Contrast contrast) {
    Outcome outcome = Outcome.UNRESOLVED;
    if (outlasts(contrast.subject(), contrast.against(), contrast.threshold())) {
      outcome = Outcome.SLOWER;
    } else if (outlasts(contrast.against(), contrast.subject(), contrast.threshold())) {
      outcome = Outcome.FASTER;
    }
    boolean faulty =
        evidence.fault(contrast.subject()) != null || evidence.fault(contrast.against()) != null;
    return new Ruling(contrast, outcome, faulty ? Obstacle.TIMED_OUT : null, null, null, null, 0);
  }

  private boolean outlasts(Subject slow, Subject other, double threshold) {
    Sample.Fault fault = evidence.fault(slow);
    if (fault == null || fault.limitNanos() == null || !times.containsKey(other.id())) {
      return false;
    }
    double longest =
        Math.max(
            Math.exp(times(other).estimate()), (double) requireNonNullElse(other.peakNanos(), 0L));
    return fault.limitNanos() > CLEAR_OF_TIMEOUT * (1 + threshold) * longest;
  }

  /**
   * About how many rounds would decide this contrast, if its estimate and noise stay as they are.
   */
  int roundsToDecide(Contrast contrast) {
    Gap gap = gap(contrast);
    double edge = Math.log1p(contrast.threshold());
    // An estimate on the very edge would need for ever, and will not stay there.
    double log = gap.log() > edge ? gap.log() : Math.min(gap.log(), 0.75 * edge);
    double spread = Double.isNaN(gap.error()) ? 0.1 : gap.error() * Math.sqrt(gap.forks());
    int rounds = gap.forks();
    double reach;
    do {
      rounds = rules.lookAfter(rounds);
      reach = Stats.t(rounds - 1, contrast.risk()) * spread / Math.sqrt(rounds);
    } while (rounds < 100_000 && outcome(contrast, log, reach, rounds) == Outcome.UNRESOLVED);
    return rounds;
  }

  /** Whether this subject's time is mostly the harness, or the copying of the input. */
  boolean isMostlyBaseline(Subject subject) {
    Double baseline = evidence.baselineNanos();
    return baseline != null && 2 * baseline >= Math.exp(times(subject).estimate());
  }

  /** The typical change in a ratio from round to round, as a fraction. */
  double noise() {
    return Math.sqrt(pooled.variance());
  }

  Times times(Subject subject) {
    return requireNonNull(times.get(subject.id()));
  }

  /** Two builds of one strategy share no spread with those of another, which may be far noisier. */
  private Gap gap(Contrast contrast) {
    Times subject = times(contrast.subject());
    Times against = times(contrast.against());
    return rules.paired()
        ? Gap.paired(subject, against, contrast.gate() ? Gap.Pooled.NONE : pooled)
        : Gap.unpaired(subject, against);
  }
}
