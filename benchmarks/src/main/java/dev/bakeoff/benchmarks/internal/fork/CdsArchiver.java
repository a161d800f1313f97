package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.turns.ForkState;
import dev.bakeoff.benchmarks.internal.fork.turns.IterationProtocol;
import dev.bakeoff.benchmarks.internal.jvm.CdsArchive;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import java.util.List;
import java.util.function.Function;

/** Has a typical fork show which classes are worth archiving. */
final class CdsArchiver {
  private CdsArchiver() {}

  /**
   * @param start makes such a fork, with these further flags
   */
  static void ensure(
      CdsArchive archive, Jvm jvm, Function<List<String>, JvmFork> start, Progress progress) {
    if (!archive.exists()) {
      progress.step("Archiving classes for Java " + jvm.version() + ", once");
      archive.create(
          flag -> {
            try (JvmFork fork = start.apply(List.of(flag))) {
              var state = new ForkState(fork, 1, null, IterationProtocol.PLAIN);
              state.rehearse(1, 1);
              state.end();
            }
          });
    }
  }
}
