package dev.bakeoff.core.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.stats.Judge;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A subject whose forks fall into a quick and a slow group, as when the JIT compiler does a
 * different job in some JVMs.
 *
 * @param slow how many of its forks are in the slow group
 * @param factor how many times as long those take
 */
public record TwoGroups(Subject subject, int slow, int forks, double factor) {
  private static final int MIN_FORKS = 6;
  private static final int MIN_GROUP = 2;
  private static final double MIN_FACTOR = 1.15;

  /** How far apart the groups must be, in standard deviations of the forks within them. */
  private static final double MIN_DISTANCE = 5;

  /** The log time of a fork, and of the rival that it took turns with. */
  private record Round(double own, double rival) {}

  /** Those on either side of this contrast. */
  public static List<TwoGroups> in(CaseEvidence evidence, Contrast contrast) {
    return in(evidence, Judges.of(evidence), contrast);
  }

  static List<TwoGroups> in(CaseEvidence evidence, Judge judge, Contrast contrast) {
    Map<List<Integer>, Double> ours = byGroup(evidence, judge, contrast.subject());
    Map<List<Integer>, Double> theirs = byGroup(evidence, judge, contrast.against());
    return evidence.rules().paired()
        ? Stream.of(find(contrast.subject(), ours, theirs), find(contrast.against(), theirs, ours))
            .flatMap(Optional::stream)
            .toList()
        : List.of();
  }

  private static Map<List<Integer>, Double> byGroup(
      CaseEvidence evidence, Judge judge, Subject subject) {
    List<Sample> forks = evidence.forks(subject.id());
    List<Double> logs = judge.times(subject).logs();
    Map<List<Integer>, Double> times = new HashMap<>();
    for (int i = 0; i < forks.size(); i++) {
      times.put(List.of(forks.get(i).round(), forks.get(i).group()), logs.get(i));
    }
    return times;
  }

  private static Optional<TwoGroups> find(
      Subject subject, Map<List<Integer>, Double> times, Map<List<Integer>, Double> rivals) {
    List<Round> rounds =
        times.entrySet().stream()
            .filter(fork -> rivals.containsKey(fork.getKey()))
            .map(fork -> new Round(fork.getValue(), requireNonNull(rivals.get(fork.getKey()))))
            .sorted(Comparator.comparingDouble(Round::own))
            .toList();
    int n = rounds.size();
    if (n < MIN_FORKS) {
      return Optional.empty();
    }
    double[] own = rounds.stream().mapToDouble(Round::own).toArray();
    double[] theirs = rounds.stream().mapToDouble(Round::rival).toArray();
    int cut =
        IntStream.rangeClosed(MIN_GROUP, n - MIN_GROUP)
            .boxed()
            .min(Comparator.comparingDouble(at -> deviationWithin(own, at)))
            .orElseThrow();
    double apart = step(own, cut);
    // If the rival was slow in the same rounds, it was the machine.
    boolean splits =
        apart > Math.max(Math.log(MIN_FACTOR), MIN_DISTANCE * deviationWithin(own, cut))
            && step(theirs, cut) < apart / 2;
    return splits
        ? Optional.of(new TwoGroups(subject, n - cut, n, Math.exp(apart)))
        : Optional.empty();
  }

  private static double step(double[] logs, int cut) {
    return StatUtils.mean(logs, cut, logs.length - cut) - StatUtils.mean(logs, 0, cut);
  }

  private static double deviationWithin(double[] logs, int cut) {
    int rest = logs.length - cut;
    double squares =
        (cut - 1) * StatUtils.variance(logs, 0, cut)
            + (rest - 1) * StatUtils.variance(logs, cut, rest);
    return Math.sqrt(squares / (logs.length - 2));
  }
}
