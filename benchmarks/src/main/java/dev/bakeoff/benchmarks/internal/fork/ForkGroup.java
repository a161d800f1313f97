package dev.bakeoff.benchmarks.internal.fork;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.fork.turns.TurnScheduler;
import dev.bakeoff.benchmarks.internal.system.Parallel;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the forks that are timed together, and makes samples of them. */
final class ForkGroup {
  /** Beyond this, warming up is the compiler's work, which needs a core of its own. */
  private static final double SIDE_BY_SIDE_NANOS = 600e6;

  /**
   * A fork that has not started yet.
   *
   * @param id null for the harness alone
   * @param earlierNanos the mean time in the quickest fork of its subject so far
   */
  record Member(@Nullable SubjectId id, Target target, JvmFork fork, double earlierNanos) {
    Sample sample(
        int round, double seconds, Event.@Nullable Died died, Supplier<ForkTiming> timing) {
      return new Sample(
          id,
          round,
          0,
          seconds,
          died == null ? timing.get() : null,
          died == null ? null : fork.failure(died),
          fork.jvmArgs());
    }
  }

  private ForkGroup() {}

  static List<Sample> takeTurns(
      List<Member> members, int round, TurnPace pace, long seed, Duration minFork) {
    long start = System.nanoTime();
    List<ForkState> states =
        members.stream().map(m -> m.target.newState(m.fork).after(m.earlierNanos)).toList();
    boolean explore = round == 0 && members.get(0).id != null;
    TurnPace kept;
    try {
      Parallel.each(states, state -> state.warmUp(SIDE_BY_SIDE_NANOS));
      kept = new TurnScheduler(states, seed + round, minFork.toNanos()).run(pace, explore);
      Parallel.each(states, ForkState::end);
    } finally {
      Parallel.each(members, member -> member.fork.close());
    }
    double seconds = (System.nanoTime() - start) / 1e9 / members.size();
    return IntStream.range(0, members.size())
        .mapToObj(
            i ->
                members
                    .get(i)
                    .sample(round, seconds, states.get(i).died(), () -> states.get(i).timing(kept)))
        .toList();
  }

  /**
   * Between turns the compiler would catch up, so single shots follow one another in a JVM that has
   * the machine to itself.
   */
  static Sample singleShots(Member member, int round) {
    long start = System.nanoTime();
    Target.Shots wanted = requireNonNull(member.target.shots());
    IterationProtocol protocol = member.target.protocol();
    List<ForkTiming.Iteration> shots = new ArrayList<>();
    Event.Died died = null;
    try (JvmFork fork = member.fork) {
      while (shots.size() < wanted.warmUps() + wanted.counted()) {
        shots.add(
            protocol.saved(fork.run(List.of(new IterationCommand(1, 0, false))).get(0), null));
      }
      fork.finish();
    } catch (Fork.Lost e) {
      died = e.died;
    }
    return member.sample(
        round,
        (System.nanoTime() - start) / 1e9,
        died,
        () ->
            new ForkTiming(
                shots.subList(0, wanted.warmUps()),
                List.copyOf(shots.subList(wanted.warmUps(), shots.size())),
                true,
                null,
                null,
                null,
                null));
  }
}
