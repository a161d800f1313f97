package dev.bakeoff.core.internal.legacy;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.legacy.TurnWeighting.Turns;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.stats.ForkLogTimes;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The numbers that a case is judged on: a time for each fork, and a ratio for each round. */
final class CaseMeasurements {
  private final CaseEvidence evidence;
  private final TurnWeighting weighting;
  private final Map<SubjectId, ForkLogTimes> times = new HashMap<>();
  private final Map<List<Object>, double[]> ratios = new HashMap<>();

  /** For each round, its groups, each with its forks by subject. */
  private final Map<Integer, Map<Integer, Map<SubjectId, Sample>>> rounds = new TreeMap<>();

  CaseMeasurements(CaseEvidence evidence) {
    this.evidence = evidence;
    this.weighting = new TurnWeighting(evidence);
    for (Sample fork : evidence.samples()) {
      if (fork.subject() != null && fork.timing() != null) {
        rounds
            .computeIfAbsent(fork.round(), round -> new TreeMap<>())
            .computeIfAbsent(fork.group(), group -> new HashMap<>())
            .putIfAbsent(fork.subject(), fork);
      }
    }
  }

  ForkLogTimes times(Subject subject) {
    return times.computeIfAbsent(
        subject.id(),
        id -> {
          List<Double> logs = evidence.forks(id).stream().map(weighting::time).toList();
          double sum = 0;
          for (double log : logs) {
            sum += log;
          }
          return new ForkLogTimes(
              logs,
              subject.facts() instanceof SubjectFacts.OfImport row
                  ? Math.log(row.score())
                  : sum / logs.size());
        });
  }

  /** log(subject / against) in each round that both ran, and that had enough such turns. */
  double[] ratios(Subject subject, Subject against, Turns turns) {
    SubjectId ours = subject.id();
    SubjectId theirs = against.id();
    return ratios.computeIfAbsent(
        List.of(ours, theirs, turns),
        key ->
            rounds.values().stream()
                .mapToDouble(round -> ratio(round.values(), ours, theirs, turns))
                .filter(log -> !Double.isNaN(log))
                .toArray());
  }

  private double ratio(
      Collection<Map<SubjectId, Sample>> groups,
      SubjectId subject,
      SubjectId against,
      Turns turns) {
    Map<SubjectId, Sample> ours = Map.of();
    Map<SubjectId, Sample> theirs = Map.of();
    for (Map<SubjectId, Sample> group : groups) {
      if (group.containsKey(subject) && group.containsKey(against)) {
        return ratio(group, subject, against, turns);
      }
      ours = group.containsKey(subject) ? group : ours;
      theirs = group.containsKey(against) ? group : theirs;
    }
    // Forks of two groups never took turns, so they are compared through the leader, which ran in
    // both.
    for (SubjectId leader : ours.keySet()) {
      if (theirs.containsKey(leader)) {
        return ratio(ours, subject, leader, turns) - ratio(theirs, against, leader, turns);
      }
    }
    Sample a = ours.get(subject);
    Sample b = theirs.get(against);
    return a == null || b == null ? Double.NaN : TurnWeighting.unpairedRatio(a, b, turns);
  }

  private double ratio(
      Map<SubjectId, Sample> group, SubjectId subject, SubjectId against, Turns turns) {
    return weighting.ratio(
        requireNonNull(group.get(subject)), requireNonNull(group.get(against)), turns);
  }
}
