package dev.bakeoff.benchmarks.internal.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Series;
import dev.bakeoff.core.internal.run.Shard;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Ranking;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import dev.bakeoff.core.results.Why;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every conclusion, and the form of the JSON that the commands print.
 *
 * @param trends the rankings, with the evidence behind them
 * @param gate the changes, with the rulings behind them
 * @param checked the problems that were cross-checked, as JMH benchmarks are not
 * @param gaps what the parts of a sharded plan lack, in a sentence; null if nothing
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
    List<Why> why,
    List<Profile> profiles,
    @JsonSerialize(contentUsing = ToStringSerializer.class) List<Note> notes,
    @JsonIgnore List<SourceProfile> studies,
    @JsonIgnore List<SizeTrend> trends,
    @JsonIgnore List<BuildChanges.Line> gate,
    @JsonIgnore List<String> checked,
    @JsonIgnore @Nullable String gaps) {
  public static Report of(Run run) {
    return of(run, null);
  }

  /** Of saved runs, which should hold all the shards of their plans. */
  public static Report ofAllShards(Run run) {
    List<Shard> shards = run.plan().shards();
    List<String> missing = Shard.missing(shards).stream().map(Shard::toString).distinct().toList();
    if (missing.isEmpty()) {
      return of(
          run, shards.isEmpty() || run.finished() ? null : "INCOMPLETE: a shard did not finish.");
    }
    return of(
        run,
        "INCOMPLETE: %s %s %s missing%s."
            .formatted(
                missing.size() == 1 ? "shard" : "shards",
                Words.some(missing, 30),
                missing.size() == 1 ? "is" : "are",
                shards.stream().map(Shard::plan).distinct().count() > 1
                    ? ", or had other cases or options than the rest"
                    : ""));
  }

  private static Report of(Run run, @Nullable String gaps) {
    List<CaseEvidence> cases = run.admissible();
    Findings findings = run.findings().plus(SuiteFindings.faults(cases));
    if (!run.finished()) {
      findings = findings.plusNote(NoteKind.UNFINISHED.of());
    }
    // A gate shows no rankings, which would have this warning.
    List<Note> empty =
        cases.stream()
            .filter(evidence -> evidence.raceCase().gates())
            .flatMap(
                e ->
                    SuiteFindings.optimisedAway(e)
                        .map(text -> NoteKind.OPTIMISED_AWAY.of(e.raceCase().title(), text))
                        .stream())
            .toList();
    return of(
        findings.plusNotes(empty),
        SizeTrend.of(cases),
        BuildChanges.changes(run),
        checked(run.findings()),
        gaps);
  }

  /**
   * Two saved runs, with a note of all that makes them unfit to compare.
   *
   * @param failAbove null for the margin of the new run
   */
  public static Report diff(Run old, Run now, @Nullable Double failAbove) {
    List<CaseEvidence> paired = BuildChanges.pair(old, now, failAbove);
    List<BuildChanges.Line> lines = BuildChanges.diff(paired);
    List<Note> notes = DiffNotes.of(old, now, lines);
    Findings faults = now.findings().faults().plus(SuiteFindings.faults(paired));
    return of(faults.plusNotes(notes), List.of(), lines, checked(now.findings().faults()), null);
  }

  private static List<String> checked(Findings saved) {
    return Stream.concat(
            saved.passed().stream().map(Passed::problem),
            saved.rejected().stream().map(Rejection::problem))
        .distinct()
        .toList();
  }

  private static Report of(
      Findings f,
      List<SizeTrend> trends,
      List<BuildChanges.Line> gate,
      List<String> checked,
      @Nullable String gaps) {
    return new Report(
        f.passed(),
        f.rejected(),
        f.doubts(),
        f.skipped(),
        trends.stream().flatMap(t -> t.sizes().stream()).map(Report::ranking).toList(),
        trends.stream().flatMap(t -> t.growth().stream()).toList(),
        trends.stream().flatMap(t -> t.crossovers().stream()).toList(),
        gate.stream().map(BuildChanges.Line::change).toList(),
        f.studies().stream().map(SourceProfile::why).toList(),
        f.profiles(),
        Stream.of(
                Stream.ofNullable(gaps).map(NoteKind.UNTYPED_REMARK::of).toList(),
                f.notes(),
                ChangeSection.notCompared(gate))
            .flatMap(List::stream)
            .toList(),
        f.studies(),
        trends,
        gate,
        checked,
        gaps);
  }

  private static Ranking ranking(Standings standings) {
    RaceCase raceCase = standings.raceCase();
    Series s = raceCase.series();
    return new Ranking(
        s.problem(),
        s.workload(),
        raceCase.size(),
        s.mode(),
        s.params(),
        s.threads(),
        s.metric().toString(),
        raceCase.pool(),
        standings.winner(),
        standings.rows(),
        raceCase.copies() ? standings.evidence().baselineNanos() : null,
        VerdictText.of(standings),
        RankingWarnings.of(standings));
  }

  /** Whether it holds an old build against a new one. */
  public boolean gates() {
    return !gate.isEmpty()
        || trends.stream().anyMatch(trend -> trend.sizes().get(0).raceCase().gates());
  }

  public boolean has(Change.Kind verdict) {
    return changes.stream().anyMatch(change -> change.verdict() == verdict);
  }

  /** Whether nothing was ranked, compared or rejected. */
  @JsonIgnore
  public boolean isEmpty() {
    return gates() ? comparesNothing() : rankings.isEmpty() && rejected.isEmpty();
  }

  /** Whether a gate with this report has nothing to stand on. */
  public boolean comparesNothing() {
    return rejected.isEmpty() && gate.stream().allMatch(line -> line.ruling() == null);
  }
}
