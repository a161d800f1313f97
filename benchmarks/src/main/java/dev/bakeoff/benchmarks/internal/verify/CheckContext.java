package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import java.util.List;
import java.util.function.Supplier;

/**
 * What every step of a cross-check needs beside its line-up.
 *
 * @param races whether a race follows it
 * @param agentFlags make a JVM a traced one
 */
public record CheckContext(
    CallOptions calls,
    ReplayCommands replay,
    Progress progress,
    boolean races,
    Supplier<List<String>> agentFlags) {
  CheckContext silent() {
    return new CheckContext(calls, replay, Progress.SILENT, races, agentFlags);
  }
}
