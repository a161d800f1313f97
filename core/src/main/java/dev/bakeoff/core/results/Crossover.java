package dev.bakeoff.core.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A size at which the lead changes hands.
 *
 * @param size the estimate, where the two curves meet
 * @param low the largest measured size at which {@code below} is shown to beat {@code above}
 * @param high the next at which the reverse is shown
 */
public record Crossover(
    String problem,
    @Nullable String workload,
    String mode,
    Map<String, String> params,
    int threads,
    String metric,
    String below,
    String above,
    long size,
    long low,
    long high) {}
