package dev.bakeoff.core.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one row's time, or its count of steps, grows with size.
 *
 * @param metric for counts "steps", or "costliest-steps" for the costliest operation on a structure
 * @param order "1", "log n", "n", "n log n", "n^2", "n^3"; where only the power is shown, "about
 *     constant", "about linear", "about quadratic" or "about cubic"; if it lies between two, such
 *     as "linear to quadratic"; or "unclear". Counts also give such orders as "sqrt n", "about
 *     n^1.6" and "2^n".
 * @param exponent the slope of log time against log size
 * @param claimed what the strategy says of itself
 * @param countedOrder the order of its steps; null if they were not counted
 * @param claimHolds whether the steps grow no faster than claimed; null if that cannot be told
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
    @Nullable String claimed,
    @Nullable String countedOrder,
    @Nullable Boolean claimHolds) {

  /** That of a row whose steps were not counted. */
  public Growth(
      String problem,
      @Nullable String workload,
      String mode,
      Map<String, String> params,
      int threads,
      String metric,
      String id,
      String order,
      double exponent,
      @Nullable String claimed) {
    this(
        problem, workload, mode, params, threads, metric, id, order, exponent, claimed, null, null);
  }
}
