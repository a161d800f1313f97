package dev.bakeoff.core.internal.samples;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a run saves, and the form of {@code results.json}. It holds no conclusions: those are
 * worked out afresh whenever it is read.
 *
 * @param margin a fraction: 0.05 means that times within 5% are as good as equal
 * @param failAbove the gate's threshold, where two builds raced
 * @param command repeats the run
 * @param finished false if the run was stopped, or is still going
 */
public record Run(
    int formatVersion,
    Environment environment,
    @Nullable Long seed,
    double margin,
    @Nullable Double failAbove,
    @Nullable String command,
    @Nullable String started,
    boolean finished,
    Findings findings,
    List<Heat> heats) {

  public static final int FORMAT_VERSION = 1;
  public static final double DEFAULT_MARGIN = 0.05;

  public Run {
    requireNonNull(environment, "environment");
    requireNonNull(findings, "findings");
    heats = List.copyOf(heats);
  }

  public Run with(Findings newFindings, List<Heat> newHeats, boolean nowFinished) {
    return new Run(
        formatVersion,
        environment,
        seed,
        margin,
        failAbove,
        command,
        started,
        nowFinished,
        newFindings,
        newHeats);
  }

  public Run withMargin(double other) {
    return new Run(
        formatVersion,
        environment,
        seed,
        other,
        failAbove,
        command,
        started,
        finished,
        findings,
        heats);
  }

  public Run withFailAbove(double other) {
    return new Run(
        formatVersion,
        environment,
        seed,
        margin,
        other,
        command,
        started,
        finished,
        findings,
        heats);
  }

  /** The slowdown from old to new that is put up with. */
  public double threshold() {
    return requireNonNullElse(failAbove, margin);
  }
}
