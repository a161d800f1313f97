package dev.bakeoff.core.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one row's time grows with size.
 *
 * @param order "1", "log n", "n", "n log n", "n^2", "n^3"; where only the power is shown, "about
 *     constant", "about linear", "about quadratic" or "about cubic"; if it lies between two, such
 *     as "linear to quadratic"; or "unclear"
 * @param exponent the slope of log time against log size
 * @param claimed what the strategy says of itself
 */
public record Growth(
    String problem,
    @Nullable String workload,
    String mode,
    Map<String, String> params,
    int threads,
    String metric,
    String id,
    String order,
    double exponent,
    @Nullable String claimed) {}
