package dev.bakeoff.benchmarks.internal.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.bakeoff.core.internal.analysis.Gate;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Trend;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Ranking;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every conclusion, and the form of the JSON that the commands print.
 *
 * @param trends the rankings, with the evidence behind them
 * @param gate the changes, with the rulings behind them
 */
public record Report(
    List<Passed> passed,
    List<Rejection> rejected,
    List<Rejection> doubts,
    List<Skipped> skipped,
    List<Ranking> rankings,
    List<Growth> growth,
    List<Crossover> crossovers,
    List<Change> changes,
    List<Profile> profiles,
    List<String> notes,
    @JsonIgnore List<Trend> trends,
    @JsonIgnore List<Gate.Line> gate) {

  public static Report of(Run run) {
    Findings findings =
        run.finished()
            ? run.findings()
            : run.findings()
                .plusNote("This run did not finish; these are the forks that it saved.");
    return of(findings, Trend.of(run.admissible()), Gate.changes(run));
  }

  /**
   * Two saved runs, with a note of all that makes them unfit to compare.
   *
   * @param failAbove null for the margin of the new run
   */
  public static Report diff(Run old, Run now, @Nullable Double failAbove) {
    List<Gate.Line> lines = Gate.diff(old, now, failAbove);
    List<String> notes = DiffNotes.of(old, now, lines);
    return of(now.findings().faults().plusNotes(notes), List.of(), lines);
  }

  private static Report of(Findings f, List<Trend> trends, List<Gate.Line> gate) {
    return new Report(
        f.passed(),
        f.rejected(),
        f.doubts(),
        f.skipped(),
        trends.stream().flatMap(t -> t.sizes().stream()).map(Report::ranking).toList(),
        trends.stream().flatMap(t -> t.growth().stream()).toList(),
        trends.stream().flatMap(t -> t.crossovers().stream()).toList(),
        gate.stream().map(Gate.Line::change).toList(),
        f.profiles(),
        Stream.concat(f.notes().stream(), ChangeSection.notCompared(gate).stream()).toList(),
        trends,
        gate);
  }

  private static Ranking ranking(Standings standings) {
    Case on = standings.on();
    Series s = on.series();
    return new Ranking(
        s.problem(),
        s.workload(),
        on.size(),
        s.mode(),
        s.params(),
        on.pool(),
        standings.winner(),
        standings.rows(),
        on.copies() ? standings.evidence().baselineNanos() : null,
        Summary.of(standings),
        Warnings.of(standings));
  }

  public boolean has(Change.Kind verdict) {
    return changes.stream().anyMatch(change -> change.verdict() == verdict);
  }

  /** Whether a gate with this report has nothing to stand on. */
  public boolean comparesNothing() {
    return rejected.isEmpty() && gate.stream().allMatch(line -> line.ruling() == null);
  }
}
