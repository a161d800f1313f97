package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.options.CallOptions;

/**
 * What every step of a cross-check needs beside its line-up.
 *
 * @param races whether a race follows it
 */
public record CheckContext(
    CallOptions calls, ReplayCommands replay, Progress progress, boolean races) {
  CheckContext silent() {
    return new CheckContext(calls, replay, Progress.SILENT, races);
  }
}
