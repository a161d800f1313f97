package dev.bakeoff.benchmarks.internal.race;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to race.
 *
 * @param budget for all forks together; null for the default
 * @param failAbove where two builds race, the slowdown to look for; null for the margin
 * @param command repeats the run
 */
public record RaceOptions(
    @Nullable Duration budget,
    double margin,
    @Nullable Double failAbove,
    List<String> profilers,
    @Nullable String command) {}
