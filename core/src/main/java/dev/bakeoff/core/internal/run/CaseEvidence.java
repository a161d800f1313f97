package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A case with its samples, in the order in which they were taken. Immutable. */
public final class CaseEvidence {
  private final RaceCase raceCase;
  private final List<Sample> samples;
  private final Map<SubjectId, List<Sample>> timed = new HashMap<>();
  private final Map<SubjectId, Sample.Failure> failures = new HashMap<>();

  private final List<Sample> baselines = new ArrayList<>();
  private int rounds;

  public CaseEvidence(RaceCase raceCase, List<Sample> samples) {
    this.raceCase = raceCase;
    this.samples = List.copyOf(samples);
    for (Sample sample : samples) {
      if (sample.subject() == null) {
        baselines.add(sample);
      } else if (sample.failure() != null) {
        failures.put(sample.subject(), sample.failure());
      } else {
        List<Sample> forks = timed.computeIfAbsent(sample.subject(), id -> new ArrayList<>());
        // The leader runs again in each further group of a round, only to tie the groups together.
        if (forks.isEmpty() || forks.get(forks.size() - 1).round() < sample.round()) {
          forks.add(sample);
        }

        rounds = Math.max(rounds, sample.round() + 1);
      }
    }
  }

  public RaceCase raceCase() {
    return raceCase;
  }

  public VerdictRules rules() {
    return raceCase.rules();
  }

  public List<Sample> samples() {
    return samples;
  }

  /** How many rounds have begun. */
  public int rounds() {
    return rounds;
  }

  /** The subjects that have had no failure. */
  public List<Subject> withoutFailure() {
    return raceCase.subjects().stream().filter(subject -> failure(subject) == null).toList();
  }

  /** Those of {@link #withoutFailure} that have been timed. */
  public List<Subject> measured() {
    return raceCase.subjects().stream().filter(this::isMeasured).toList();
  }

  public boolean isMeasured(Subject subject) {
    return failure(subject) == null && timed.containsKey(subject.id());
  }

  public Sample.@Nullable Failure failure(Subject subject) {
    return failures.get(subject.id());
  }

  /** The samples of this subject that have a timing: one for each round that it ran in. */
  public List<Sample> forks(SubjectId id) {
    return timed.getOrDefault(id, List.of());
  }

  public double secondsPerFork(Subject subject) {
    return forks(subject.id()).stream()
        .mapToDouble(f -> requireNonNullElse(f.seconds(), 0.0))
        .average()
        .orElse(0);
  }

  /** Whether most of its forks finished warming up, so that its time can be believed. */
  public boolean isWarm(Subject subject) {
    List<Sample> forks = forks(subject.id());
    return 2 * forks.stream().filter(fork -> fork.requireTiming().settled()).count()
        >= forks.size();
  }

  /**
   * Whether most of its forks timed too few calls for the percentile that is ranked, which is then
   * too low.
   */
  public boolean hasTooFewCalls(Subject subject) {
    List<Sample> forks = forks(subject.id());
    long least = raceCase.series().metric().leastCalls();
    return least > 1
        && 2 * forks.stream().filter(fork -> fork.requireTiming().calls() < least).count()
            > forks.size();
  }

  /** The time of a call that does nothing but copy its input, if that was measured. */
  public @Nullable Double baselineNanos() {
    return baselines.stream()
        .filter(s -> s.timing() != null)
        .map(s -> s.requireTiming().nanos())
        .max(Double::compare)
        .orElse(null);
  }

  /**
   * What a call of this fork allocated, apart from the problem's copy of its input; null if that is
   * unknown.
   */
  public @Nullable Double allocatedBytes(Sample fork) {
    Double bytes = fork.requireTiming().allocatedBytes();
    double copy =
        baselines.stream()
            .map(Sample::timing)
            .filter(timing -> raceCase.copies() && timing != null)
            .mapToDouble(timing -> requireNonNullElse(requireNonNull(timing).allocatedBytes(), 0.0))
            .max()
            .orElse(0);
    return bytes == null ? null : Math.max(0, bytes - copy);
  }

  public CaseEvidence plus(List<Sample> more) {
    return new CaseEvidence(raceCase, Stream.concat(samples.stream(), more.stream()).toList());
  }

  public CaseEvidence with(RaceCase other) {
    return new CaseEvidence(other, samples);
  }

  public CaseEvidence keeping(Predicate<Subject> kept) {
    return raceCase.subjects().stream().allMatch(kept)
        ? this
        : with(raceCase.with(raceCase.subjects().stream().filter(kept).toList()));
  }

  /** A strategy that misbehaves, however late and wherever, loses its place in every case. */
  public CaseEvidence withoutDisqualified(Findings findings) {
    return keeping(subject -> !findings.disqualifies(raceCase.series().problem(), subject.id()));
  }
}
