package dev.bakeoff.benchmarks.internal.race;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to race.
 *
 * @param budget for all forks together; null for the default
 * @param command repeats the run
 */
public record RaceOptions(
    @Nullable Duration budget, double margin, List<String> profilers, @Nullable String command) {}
