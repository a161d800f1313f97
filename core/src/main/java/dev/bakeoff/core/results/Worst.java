package dev.bakeoff.core.results;

import org.jspecify.annotations.Nullable;

/**
 * Inputs on which a strategy's steps grow faster than on its workload's own.
 *
 * @param order "unclear" for a single costly input that no pattern extends to other sizes
 * @param exponent the slope of log steps against log size; null for a single input
 * @param pattern in words
 * @param input a small one
 * @param replay a command that races the rivals on such inputs
 * @param size at which it was timed
 * @param nanos the time of a call there; null if it could not be timed
 * @param usualNanos the same for the workload's own inputs
 */
public record Worst(
    String problem,
    String workload,
    String id,
    String order,
    @Nullable Double exponent,
    String pattern,
    String input,
    @Nullable String replay,
    int size,
    @Nullable Double nanos,
    @Nullable Double usualNanos) {}
