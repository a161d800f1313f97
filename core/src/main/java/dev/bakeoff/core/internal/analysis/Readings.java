package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.internal.samples.Timing;
import dev.bakeoff.core.internal.samples.Timing.Iteration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads a time from each fork. A neighbour on the core slows some code far more than other code, so
 * turns are sorted by their probes: unlike their own times, that hides no garbage collection.
 */
final class Readings {
  /** Which turns count. */
  enum Turns {
    /** The quiet ones in a round where every fork has enough of them, and otherwise all. */
    BEST,
    QUIET,
    BUSY
  }

  /** Not the very best probe, which one spell of a faster clock could set. */
  private static final double BASE_QUANTILE = 0.05;

  private final Evidence evidence;
  private final Map<String, Double> bases = new HashMap<>();
  private final Set<Integer> roundsWithoutQuiet = new HashSet<>();

  Readings(Evidence evidence) {
    this.evidence = evidence;
    // Each version of Java compiles the probe in its own way.
    evidence.measured().stream()
        .collect(
            Collectors.groupingBy(s -> Arrays.asList(s.variant().jvm(), s.variant().jvmArgs())))
        .values()
        .forEach(this::findBase);
    for (Sample sample : evidence.samples()) {
      if (sample.timing() != null
          && bases.containsKey(sample.subject())
          && Double.isNaN(log(sample, Turns.QUIET))) {
        roundsWithoutQuiet.add(sample.round());
      }
    }
  }

  private void findBase(List<Subject> alike) {
    long[] probes =
        alike.stream()
            .flatMap(subject -> evidence.forks(subject.id()).stream())
            .flatMap(fork -> fork.timed().measured().stream())
            .map(Iteration::probe)
            .filter(Objects::nonNull)
            .mapToLong(probe -> probe)
            .sorted()
            .toArray();
    if (probes.length > 0) {
      alike.forEach(s -> bases.put(s.id(), (double) probes[(int) (BASE_QUANTILE * probes.length)]));
    }
  }

  Times times(Subject subject, Turns turns) {
    List<Integer> rounds = new ArrayList<>();
    List<Double> logs = new ArrayList<>();
    double sum = 0;
    for (Sample fork : evidence.forks(subject.id())) {
      double log = log(fork, turns) + shift(fork, turns);
      if (!Double.isNaN(log)) {
        rounds.add(fork.round());
        logs.add(log);
        sum += log;
      }
    }
    return new Times(
        rounds, logs, subject.score() != null ? Math.log(subject.score()) : sum / logs.size());
  }

  /**
   * Moves a later group to where the leader's fork in it matches the leader's first of the round.
   */
  private double shift(Sample fork, Turns turns) {
    for (Sample again : evidence.repeats()) {
      if (again.round() == fork.round() && again.group() == fork.group()) {
        return evidence.forks(requireNonNull(again.subject())).stream()
            .filter(first -> first.round() == fork.round())
            .mapToDouble(first -> log(first, turns) - log(again, turns))
            .sum();
      }
    }
    return 0;
  }

  /** NaN if the fork has too few such turns. */
  private double log(Sample fork, Turns turns) {
    Timing timing = fork.timed();
    Double base = bases.get(fork.subject());
    Rules.Probes probes = evidence.rules().probes();
    if (turns == Turns.BEST) {
      boolean quiet = probes != null && base != null && !roundsWithoutQuiet.contains(fork.round());
      return quiet ? log(fork, Turns.QUIET) : Math.log(timing.nanos());
    }
    // Leaving out turns would leave out some of the few inputs that matter most.
    if (base == null || probes == null || (timing.pace() != null && timing.pace().wholePasses())) {
      return Double.NaN;
    }
    List<Iteration> chosen = new ArrayList<>();
    for (Iteration turn : timing.measured()) {
      double slowing = turn.probe() == null ? Double.NaN : (double) turn.probe() / base;
      if (turns == Turns.QUIET ? slowing <= probes.quietBelow() : slowing >= probes.busyAbove()) {
        chosen.add(turn);
      }
    }
    return chosen.size() < probes.minTurns() ? Double.NaN : Math.log(Timing.mean(chosen));
  }
}
