package dev.bakeoff.benchmarks.internal.fork;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.jvm.Machine;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Times subjects in real JVMs. */
public final class JvmLauncher implements Launcher {
  /** Each fork's data is moved by up to this much. */
  private static final int PAGE_BYTES = 4_096;

  /** What a JVM needs beside its heap. */
  private static final long JVM_BYTES = 128L << 20;

  /** With more, a fork would wait so long for its turn that rivals met different noise. */
  private static final int MAX_ALIVE = 6;

  private final Targets targets;
  private final Duration minFork;
  private final long seed;
  private final SplittableRandom paddings;
  private final Set<RaceCase> oneAtATime = new HashSet<>();
  private final Map<RaceCase, Map<SubjectId, Double>> quickest = new HashMap<>();
  private final Map<Target, Sample> baselines = new HashMap<>();

  /** Each fork is measured for at least {@code minFork}. */
  public JvmLauncher(Targets targets, Duration minFork) {
    this.targets = targets;
    this.minFork = minFork;
    this.seed = targets.calls().seed();
    this.paddings = new SplittableRandom(seed);
  }

  @Override
  public List<Sample> fork(RaceCase raceCase, List<Subject> subjects, int round, TurnPace pace) {
    Map<SubjectId, Double> earlier = quickest.computeIfAbsent(raceCase, one -> new HashMap<>());
    List<ForkGroup.Member> members =
        subjects.stream()
            .map(s -> member(s.id(), targets.of(raceCase, s), round, earlier.get(s.id())))
            .toList();
    List<Sample> samples =
        raceCase.series().singleShot()
            ? members.stream().map(member -> ForkGroup.singleShots(member, round)).toList()
            : ForkGroup.takeTurns(members, round, pace, seed, minFork);
    samples.stream()
        .filter(sample -> sample.timing() != null)
        .forEach(
            one ->
                earlier.merge(
                    one.subject(), ForkTiming.mean(one.requireTiming().measured()), Math::min));
    return samples;
  }

  private ForkGroup.Member member(
      @Nullable SubjectId id, Target target, int round, @Nullable Double earlierNanos) {
    return new ForkGroup.Member(
        id,
        target,
        target.fork(round, paddings.nextInt(PAGE_BYTES), List.of()),
        requireNonNullElse(earlierNanos, Double.POSITIVE_INFINITY));
  }

  @Override
  public Sample timeEmptyHarness(RaceCase raceCase) {
    return baselines.computeIfAbsent(
        targets.of(raceCase, raceCase.subjects().get(0)).emptyHarness(),
        empty ->
            ForkGroup.takeTurns(
                    List.of(member(null, empty, 0, null)),
                    0,
                    TurnPace.plain(0),
                    seed,
                    Duration.ZERO)
                .get(0));
  }

  /** Together they take at most half of the machine's memory. */
  @Override
  public int capacity(RaceCase raceCase) {
    long heap =
        raceCase.subjects().stream()
            .mapToLong(s -> targets.of(raceCase, s).heapBytes())
            .max()
            .orElseThrow();
    return oneAtATime.contains(raceCase)
        ? 1
        : (int) Math.min(MAX_ALIVE, Machine.memoryBytes() / 2 / (heap + JVM_BYTES));
  }

  @Override
  public boolean retryAlone(RaceCase raceCase, Subject failed, TurnPace pace) {
    return targets.of(raceCase, failed).mayNeedTheMachineAlone()
        && fork(raceCase, List.of(failed), 1, pace).get(0).failure() == null
        && oneAtATime.add(raceCase);
  }

  @Override
  public long maxHeapBytes(RaceCase raceCase) {
    return targets.of(raceCase, raceCase.subjects().get(0)).maxHeapBytes();
  }

  @Override
  public Checked checkAt(RaceCase beside, int size) {
    return targets.problems().checkAt(beside, size);
  }

  @Override
  public @Nullable String replay(RaceCase raceCase, Subject subject) {
    return raceCase.holdsBenchmarks() ? null : targets.problems().replay(raceCase, subject);
  }
}
