package dev.bakeoff.core.results;

import org.jspecify.annotations.Nullable;

/**
 * The work of a call at one size, on average over some inputs. It says nothing of speed.
 *
 * @param steps calls of methods, turns of loops, and elements of arrays that are made or copied
 * @param costliestSteps for a structure, those of its costliest operation; otherwise null
 */
public record Count(
    String problem,
    String workload,
    long size,
    String id,
    double steps,
    double allocatedBytes,
    @Nullable Double costliestSteps) {}
