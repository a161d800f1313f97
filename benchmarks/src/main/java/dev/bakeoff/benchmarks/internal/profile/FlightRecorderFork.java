package dev.bakeoff.benchmarks.internal.profile;

import dev.bakeoff.benchmarks.internal.fork.JvmFork;
import dev.bakeoff.benchmarks.internal.fork.Target;
import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.core.internal.run.SourceProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs one fork under Flight Recorder, for {@code --why}. It is not counted. */
final class FlightRecorderFork {
  /** The recorder's start throws compiled code away, and the last of it comes back slowly. */
  private static final long WARM_NANOS = 1_000_000_000;

  private static final long RECORD_NANOS = 1_500_000_000;
  private static final long ITERATION_NANOS = 100_000_000;

  /**
   * Keeps the user's code from being inlined into the harness. The compiler loses track of where a
   * loop came from, and most of its time would be charged to the harness's line.
   */
  private static final String DIRECTIVES =
      """
    [{match: ["*_jmhTest.*", "*$$Lambda*.solve", "dev/bakeoff/benchmarks/internal/child/*.*"],
      inline: ["+org/openjdk/jmh/infra/*.*", "-*.*"]}]
    """;

  private FlightRecorderFork() {}

  static Event.Sampled sample(Target target, Path scratch, Duration atLeast) throws Fork.Lost {
    // Without DebugNonSafepoints, compiled code knows its line only where it can be stopped.
    // With EliminateAutoBox, the compiler charges much of a method to the last line that boxes a
    // value.
    List<String> flags =
        List.of(
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+DebugNonSafepoints",
            "-XX:-EliminateAutoBox",
            "-XX:CompilerDirectivesFile=" + directives(scratch),
            "-XX:FlightRecorderOptions=stackdepth=256,repository=\"" + scratch + "\"");
    Event.Sampled flown = run(target, flags, IterationCommand.RECORD, atLeast);
    if (flown.sampledShare() >= SourceProfile.LEAST_SAMPLED) {
      return flown;
    }
    // The little that it saw would blame the wrong line. With nothing inlined, a thread that comes
    // out of a copy can stop before it has left the call.
    Event.Sampled traced =
        run(target, List.of("-XX:-Inline"), IterationCommand.SAMPLE_STACKS, atLeast);
    return new Event.Sampled(traced.stacks(), flown.bytes(), flown.gcShare(), flown.sampledShare());
  }

  private static Path directives(Path scratch) {
    try {
      return Files.writeString(scratch.resolve("directives"), DIRECTIVES);
    } catch (IOException e) {
      throw new ToolFailure("cannot write into " + scratch, e);
    }
  }

  private static Event.Sampled run(
      Target target, List<String> flags, IterationCommand begin, Duration atLeast)
      throws Fork.Lost {
    try (JvmFork fork = target.fork(0, 0, flags)) {
      ForkState state = target.newState(fork);
      if (begin.equals(IterationCommand.RECORD)) {
        fork.ask(begin, Event.Finished.class);
      }
      long warm = System.nanoTime() + WARM_NANOS;
      state.warmUp(Double.POSITIVE_INFINITY);
      runUntil(warm, state);
      fork.ask(begin, Event.Finished.class);
      runUntil(System.nanoTime() + Math.max(RECORD_NANOS, atLeast.toNanos()), state);
      Event.Sampled sampled = fork.ask(IterationCommand.REPORT, Event.Sampled.class);
      fork.finish();
      return sampled;
    }
  }

  private static void runUntil(long deadline, ForkState state) throws Fork.Lost {
    while (state.died() == null && System.nanoTime() < deadline) {
      state.runUncounted(state.protocol.length(ITERATION_NANOS, 0));
    }
    Event.Died died = state.died();
    if (died != null) {
      throw new Fork.Lost(died);
    }
  }
}
