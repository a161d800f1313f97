package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.stats.Judge;
import dev.bakeoff.core.internal.stats.Obstacles;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.stats.SequentialTest;
import dev.bakeoff.core.internal.stats.Statistics;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measured subjects of a case in order, each judged against the leader. */
public final class Standings {
  /** What a ranking comes to. */
  public enum Result {
    WINNER,
    TIE,
    /** Only one subject was measured. */
    ALONE,
    /** The run stopped before every subject had been measured. */
    INCOMPLETE,
    /** Every range is clear of 1, but the test asks for more rounds. */
    LIKELY_WINNER,
    /** The gap, or its range, is wide, and no more than the number of forks stands in the way. */
    TOO_FEW_FORKS,
    /** The gap is wide, but the times cannot be relied on. */
    UNRELIABLE,
    TOO_CLOSE
  }

  /** A gap, or a range, this wide is not a close call. */
  private static final double WIDE = 2;

  private final CaseEvidence evidence;
  private final Judge judge;
  private final List<Subject> subjects;
  private final Subject leader;
  private final List<Ruling> rulings;
  private final List<Row> rows;

  /** At least one subject must have been measured. */
  public Standings(CaseEvidence evidence) {
    this.evidence = evidence;
    this.judge = Judges.of(evidence);
    this.subjects = evidence.measured();
    this.leader = findLeader();
    this.rulings =
        subjects.stream()
            .filter(s -> !s.equals(leader))
            .map(s -> rule(s, leader))
            .sorted(Comparator.comparingDouble(Standings::ratio).thenComparing(Standings::verdict))
            .toList();
    this.rows =
        Stream.concat(
                Stream.of(row(leader, 1, 1.0, 1.0, Verdict.FASTEST)),
                rulings.stream()
                    .map(r -> row(r.contrast().subject(), ratio(r), r.low(), r.high(), verdict(r))))
            .toList();
  }

  public CaseEvidence evidence() {
    return evidence;
  }

  public RaceCase raceCase() {
    return evidence.raceCase();
  }

  /** Fastest first. */
  public List<Row> rows() {
    return rows;
  }

  public Subject leader() {
    return leader;
  }

  public Row first() {
    return rows.get(0);
  }

  public Optional<Row> row(String id) {
    return rows.stream().filter(row -> row.id().equals(id)).findFirst();
  }

  public Subject subjectOf(Row row) {
    int index = rows.indexOf(row);
    return index == 0 ? leader : rulings.get(index - 1).contrast().subject();
  }

  public List<Sample> forksOf(Row row) {
    return evidence.forks(subjectOf(row).id());
  }

  /** One for each row but the first, in their order. */
  public List<Ruling> rulings() {
    return rulings;
  }

  public List<Ruling> unresolved() {
    return rulings.stream().filter(r -> verdict(r) == Verdict.UNRESOLVED).toList();
  }

  public @Nullable String winner() {
    return result() == Result.WINNER || result() == Result.ALONE ? first().id() : null;
  }

  public Result result() {
    if (subjects.size() < evidence.withoutFailure().size()) {
      return Result.INCOMPLETE;
    } else if (rulings.stream().allMatch(r -> verdict(r) == Verdict.SLOWER)) {
      return rulings.isEmpty() ? Result.ALONE : Result.WINNER;
    } else if (unresolved().isEmpty()) {
      return Result.TIE;
    }
    if (rulings.stream().allMatch(r -> verdict(r) == Verdict.SLOWER || looksSlower(r))) {
      return Result.LIKELY_WINNER;
    }
    Ruling closest = unresolved().get(0);
    if (ratio(closest) < WIDE && closest.reach() < WIDE) {
      return Result.TOO_CLOSE;
    }
    boolean few = !evidence.rules().paired() || closest.forks() < SequentialTest.CLOSE_CALL_ROUNDS;
    return closest.isOpen() && few ? Result.TOO_FEW_FORKS : Result.UNRELIABLE;
  }

  /** Whether the leader's time is mostly the harness, or the copying of the input. */
  public boolean baselineDominates() {
    return new Obstacles(evidence, judge).isMostlyBaseline(leader);
  }

  /** Those on either side of this ruling whose forks fall into two groups. */
  public List<TwoGroups> twoGroups(Ruling ruling) {
    return TwoGroups.in(evidence, judge, ruling.contrast());
  }

  /**
   * The standard deviation of the steadiest row's log times. What moves even that from round to
   * round is the machine.
   */
  public double wander() {
    return subjects.stream()
        .map(subject -> judge.times(subject).values())
        .filter(logs -> logs.length > 1)
        .mapToDouble(logs -> Math.sqrt(Statistics.variance(logs)))
        .min()
        .orElse(0);
  }

  /** The times of this row's forks, at the speed that the machine had over the leader's rounds. */
  public double[] forkNanos(Row row) {
    double[] logs = judge.times(subjectOf(row)).values();
    double mean = Statistics.mean(logs);
    return Arrays.stream(logs).map(log -> row.nanos() * Math.exp(log - mean)).toArray();
  }

  /** About how much more racing would decide the rows that are unresolved. */
  public double secondsToDecide() {
    double seconds = 0;
    int longest = 0;
    for (Ruling ruling : unresolved()) {
      int more = SequentialTest.roundsToDecide(ruling, ratio(ruling)) - ruling.forks();
      seconds += more * evidence.secondsPerFork(ruling.contrast().subject());
      longest = Math.max(longest, more);
    }
    return seconds + longest * evidence.secondsPerFork(leader);
  }

  /**
   * Mean times can mislead, since a subject that stopped early ran in other rounds. So the leader
   * is found from paired ratios.
   */
  private Subject findLeader() {
    Subject best =
        Collections.min(subjects, Comparator.comparingDouble(s -> judge.times(s).estimate()));
    for (int i = 0; evidence.rules().paired() && i < subjects.size(); i++) {
      Subject current = best;
      ToDoubleFunction<Subject> gap = s -> s.equals(current) ? 0 : judge.logRatio(s, current);
      best = Collections.min(subjects, Comparator.comparingDouble(gap));
      if (gap.applyAsDouble(best) >= 0) {
        return current;
      }
    }
    return best;
  }

  private Ruling rule(Subject subject, Subject against) {
    return judge.rule(Contrast.withLeader(subject, against, evidence.rules(), subjects.size()));
  }

  private boolean looksSlower(Ruling ruling) {
    return ruling.isOpen()
        && new Obstacles(evidence, judge).to(ruling.contrast(), Ruling.Outcome.SLOWER) == null
        && ruling.split() == null
        && requireNonNullElse(ruling.low(), 0.0) > 1
        && ratio(ruling) > 1 + ruling.contrast().threshold();
  }

  private static double ratio(Ruling ruling) {
    return Math.max(1, requireNonNullElse(ruling.ratio(), Double.MAX_VALUE));
  }

  private static Verdict verdict(Ruling ruling) {
    return switch (ruling.outcome()) {
      case SLOWER -> Verdict.SLOWER;
      case WITHIN -> Verdict.TIE;
      case FASTER, UNRESOLVED -> Verdict.UNRESOLVED;
    };
  }

  private Row row(
      Subject subject, double ratio, @Nullable Double low, @Nullable Double high, Verdict verdict) {
    double log = judge.logTime(subject, leader, ratio);
    double[] logs = judge.times(subject).values();
    double own =
        logs.length < 2
            ? Double.NaN
            : Statistics.studentT(logs.length - 1, 0.025)
                * Math.sqrt(Statistics.variance(logs) / logs.length);
    OptionalDouble allocated =
        evidence.forks(subject.id()).stream()
            .map(evidence::allocatedBytes)
            .filter(Objects::nonNull)
            .mapToDouble(bytes -> bytes)
            .average();
    OptionalDouble cores =
        evidence.forks(subject.id()).stream()
            .map(fork -> fork.requireTiming().busyCores())
            .filter(Objects::nonNull)
            .mapToDouble(busy -> busy / raceCase().series().threads())
            .average();
    return new Row(
        subject.id().toString(),
        subject.strategy(),
        subject.variant().jvm(),
        subject.facts() instanceof SubjectFacts.OfImport row ? row.score() : Math.exp(log),
        Statistics.ratio(log - own),
        Statistics.ratio(log + own),
        ratio,
        low,
        high == null ? null : Math.max(ratio, high),
        verdict,
        logs.length,
        allocated.isPresent() ? allocated.getAsDouble() + subject.facts().directBytes() : null,
        subject.facts().retainedBytes() != null,
        subject.facts().retainedBytes(),
        cores.isPresent() && raceCase().series().metric() == Metric.MEAN
            ? cores.getAsDouble() * Math.exp(log)
            : null,
        subject.facts().hidden().leakedBytes());
  }
}
