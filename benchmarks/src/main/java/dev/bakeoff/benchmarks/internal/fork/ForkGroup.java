package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.fork.turns.TurnScheduler;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Machine;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.system.Parallel;
import dev.bakeoff.benchmarks.internal.verify.Rejections;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Sample.Failure;
import dev.bakeoff.core.internal.run.SubjectId;
import dev.bakeoff.core.internal.run.TurnPace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The forks that are timed together, and the samples that come of them. */
final class ForkGroup {
  /** JVM start-up and JMH's own set-up, during which a child says nothing. */
  static final Duration GRACE = Duration.ofSeconds(5);

  /** Each fork's data is moved by up to this much. */
  static final int PAGE_BYTES = 4_096;

  /** What a JVM needs beside its heap. */
  private static final long JVM_BYTES = 128L << 20;

  /** With more, a fork would wait so long for its turn that rivals met different noise. */
  private static final int MAX_ALIVE = 6;

  /** Beyond this, warming up is the compiler's work, which needs a core of its own. */
  private static final double SIDE_BY_SIDE_NANOS = 600e6;

  /**
   * @param id null for the harness alone
   */
  record Member(@Nullable SubjectId id, JvmFork fork, ForkState state) {}

  private ForkGroup() {}

  /** Together they take at most half of the machine's memory. */
  static int capacity(long heapBytes) {
    return (int) Math.min(MAX_ALIVE, Machine.memoryBytes() / 2 / (heapBytes + JVM_BYTES));
  }

  static Sample baseline(JvmFork fork, ForkState state, Request request) {
    return takeTurns(List.of(new Member(null, fork, state)), 0, TurnPace.plain(0), request).get(0);
  }

  static List<Sample> takeTurns(List<Member> members, int round, TurnPace pace, Request request) {
    long start = System.nanoTime();
    List<ForkState> states = members.stream().map(Member::state).toList();
    boolean calls = members.get(0).id != null;
    TurnPace kept;
    try {
      Parallel.each(states, state -> state.warmUp(SIDE_BY_SIDE_NANOS));
      kept =
          new TurnScheduler(states, request.seed + round, calls ? request.minFork.toNanos() : 0)
              .run(pace, calls && round == 0);
      Parallel.each(states, ForkState::end);
    } finally {
      Parallel.each(members, member -> member.fork.close());
    }
    double seconds = (System.nanoTime() - start) / 1e9 / members.size();
    List<Sample> samples = new ArrayList<>();
    for (Member member : members) {
      Event.Died died = member.state.died();
      samples.add(
          new Sample(
              member.id,
              round,
              0,
              seconds,
              died == null ? member.state.timing(kept) : null,
              died == null ? null : failure(died, request.timeout, member.fork.ofSuite),
              member.fork.jvmArgs()));
    }
    return samples;
  }

  /**
   * Between turns the compiler would catch up, so single shots follow one another in a JVM that has
   * the machine to itself.
   */
  static Sample singleShots(
      SubjectId id,
      JvmFork fork,
      IterationProtocol protocol,
      int warmups,
      int counted,
      int round,
      Duration timeout) {
    long start = System.nanoTime();
    ForkTiming timing = null;
    Failure failure = null;
    try (fork) {
      List<ForkTiming.Iteration> shots = new ArrayList<>();
      while (shots.size() < warmups + counted) {
        shots.add(
            protocol.saved(fork.run(List.of(new IterationCommand(1, 0, false))).get(0), null));
      }
      fork.finish();
      timing =
          new ForkTiming(
              shots.subList(0, warmups),
              List.copyOf(shots.subList(warmups, shots.size())),
              true,
              null,
              null,
              null);
    } catch (Fork.Lost e) {
      failure = failure(e.died, timeout, fork.ofSuite);
    }
    return new Sample(
        id, round, 0, (System.nanoTime() - start) / 1e9, timing, failure, fork.jvmArgs());
  }

  /**
   * @param ownArguments whether the subject chose its JVM's arguments, and so is to blame if that
   *     does not start
   */
  private static Failure failure(Event.Died died, Duration timeout, boolean ownArguments) {
    if (died.cause() == Event.Cause.DID_NOT_START && !ownArguments) {
      throw ChildJvm.asSetupError(died);
    }
    return died.cause() == Event.Cause.TIMED_OUT
        ? Failure.timedOut((double) timeout.toNanos())
        : new Failure(Rejections.kind(died), died.detail(), null);
  }
}
