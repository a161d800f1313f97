package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.results.Why;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What {@code --why} saves of one subject: its shares, and the source around its costly lines. */
public record SourceProfile(Why why, List<Excerpt> excerpts) {

  /**
   * Where Flight Recorder caught less of the time than this, the lines come from stack traces. At
   * best it catches about 0.8.
   */
  public static final double LEAST_SAMPLED = 0.4;

  /** Lines that follow one another in a file. */
  public record Excerpt(String file, int firstLine, List<String> lines) {
    public Excerpt {
      requireNonNull(file, "file");
      lines = List.copyOf(lines);
    }
  }

  public SourceProfile {
    requireNonNull(why, "why");
    excerpts = List.copyOf(excerpts);
  }

  public static Optional<SourceProfile> find(
      List<SourceProfile> all, RaceCase raceCase, String id) {
    return all.stream()
        .filter(profile -> profile.why.id().equals(id) && profile.isOf(raceCase))
        .findFirst();
  }

  private boolean isOf(RaceCase raceCase) {
    Series series = raceCase.series();
    return series.problem().equals(why.problem())
        && Objects.equals(series.workload(), why.workload())
        && Objects.equals(raceCase.size(), why.size())
        && series.mode().equals(why.mode())
        && series.params().equals(why.params());
  }

  /** The same, of a series that has been given one more param. */
  SourceProfile withSeries(Series series) {
    return new SourceProfile(
        new Why(
            why.problem(),
            why.workload(),
            why.size(),
            why.mode(),
            series.params(),
            why.id(),
            why.gcShare(),
            why.sampledShare(),
            why.lines(),
            why.allocations()),
        excerpts);
  }
}
