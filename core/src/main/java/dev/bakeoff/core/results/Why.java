package dev.bakeoff.core.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where one row's time went, as Flight Recorder saw it in a fork that was not counted. Every share
 * is a fraction of 1.
 *
 * @param gcShare of the time, what the collector's pauses took
 * @param sampledShare of the rest, what the samples cover. A thread gives none while it waits, or
 *     while it is in one of the JVM's own routines, such as a copy of an array. Below 0.4, the
 *     lines come from stack traces instead, and are rougher.
 * @param lines the user's own, costliest first. Time in a library counts for the line that called
 *     it.
 * @param allocations most bytes first
 */
public record Why(
    String problem,
    @Nullable String workload,
    @Nullable Long size,
    String mode,
    Map<String, String> params,
    String id,
    double gcShare,
    double sampledShare,
    List<Line> lines,
    List<Allocation> allocations) {

  /** Copies the lists. */
  public Why {
    requireNonNull(problem, "problem");
    requireNonNull(id, "id");
    lines = List.copyOf(lines);
    allocations = List.copyOf(allocations);
  }

  /**
   * A line of source.
   *
   * @param line 0 in a class that was compiled without line numbers
   * @param share of the samples
   * @param code null if the source was not found
   */
  public record Line(String file, int line, double share, String method, @Nullable String code) {
    /** Refuses a line that has no place. */
    public Line {
      requireNonNull(file, "file");
      requireNonNull(method, "method");
    }
  }

  /**
   * A type of object.
   *
   * @param share of the bytes that were allocated
   */
  public record Allocation(String type, double share) {
    /** Refuses one that has no type. */
    public Allocation {
      requireNonNull(type, "type");
    }
  }
}
