package dev.bakeoff.core.results;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The strategies on one workload at one size, fastest first.
 *
 * @param threads how many called at once; a row's time is that of one call on one of them
 * @param metric what that time is: "mean", "p99", "p99.9" or "first-call"
 * @param pool how many inputs the calls rotated through
 * @param winner null unless every other row is shown to be slower
 * @param copyNanos how much of each time is the copying of the input
 * @param summary the conclusion, in words that can be quoted
 * @param warnings reasons for doubt, each with its remedy
 */
public record Ranking(
    String problem,
    @Nullable String workload,
    @Nullable Long size,
    String mode,
    Map<String, String> params,
    int threads,
    String metric,
    @Nullable Integer pool,
    @Nullable String winner,
    List<Row> rows,
    @Nullable Double copyNanos,
    String summary,
    List<String> warnings) {}
