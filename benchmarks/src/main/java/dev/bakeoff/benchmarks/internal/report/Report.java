package dev.bakeoff.benchmarks.internal.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.analysis.CountResults;
import dev.bakeoff.core.internal.analysis.SizeTrend;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.faults.FaultOutcome;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.GateQuestion;
import dev.bakeoff.core.internal.question.Question;
import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.SourceCoverage;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Count;
import dev.bakeoff.core.results.Coverage;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Ranking;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import dev.bakeoff.core.results.Why;
import dev.bakeoff.core.results.Worst;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every conclusion, and the form of the JSON that the commands print.
 *
 * @param trends the rankings, with the evidence behind them
 * @param outcome the changes and the faults, with the rulings behind them
 * @param checked the problems that were cross-checked, as JMH benchmarks are not
 */
public record Report(
    List<Passed> passed,
    List<Rejection> rejected,
    List<Rejection> doubts,
    List<Skipped> skipped,
    List<Coverage> coverage,
    List<Ranking> rankings,
    List<Growth> growth,
    List<Count> counts,
    List<Worst> worst,
    List<Crossover> crossovers,
    List<Change> changes,
    List<UnmeasuredMethod> unmeasured,
    List<Why> why,
    List<Profile> profiles,
    @JsonSerialize(contentUsing = ToStringSerializer.class) List<Note> notes,
    @JsonIgnore List<SourceProfile> sourceProfiles,
    @JsonIgnore List<SourceCoverage> sourceCoverage,
    @JsonIgnore List<StepCurve> curves,
    @JsonIgnore List<SizeTrend> trends,
    @JsonIgnore Question question,
    @JsonIgnore RunOutcome outcome,
    @JsonIgnore List<String> checked) {

  public static Report of(Run run) {
    return of(run, List.of());
  }

  /** Of saved runs, which should hold all the shards of their plans. */
  public static Report ofAllShards(Run run) {
    List<Shard> shards = run.plan().shards();
    List<String> missing = Shard.missing(shards).stream().map(Shard::toString).distinct().toList();
    boolean plansDiffer = shards.stream().map(Shard::plan).distinct().count() > 1;
    return of(
        run,
        missing.isEmpty()
            ? List.of()
            : List.of(
                NoteKind.SHARDS_MISSING.of(
                    (missing.size() == 1 ? "shard %s is" : "shards %s are")
                        .formatted(Words.shortenedList(missing, 30)),
                    plansDiffer ? ", or had other cases or options than the rest" : "")));
  }

  private static Report of(Run run, List<Note> missing) {
    List<CaseEvidence> cases = run.admissible();
    List<Note> notes = new ArrayList<>(missing);
    if (!run.finished()) {
      notes.add(NoteKind.UNFINISHED.of(run.plan().shards().isEmpty() ? "this run" : "a shard"));
    }
    Question question = Question.of(run.plan());
    if (question instanceof GateQuestion) {
      // A gate shows no rankings, which would have this warning.
      for (CaseEvidence evidence : cases) {
        DeadCodeDetector.warning(evidence)
            .ifPresent(
                text -> notes.add(NoteKind.OPTIMISED_AWAY.of(evidence.raceCase().title(), text)));
      }
    }
    return of(
        question, cases, SizeTrend.of(cases), Findings.NONE.plusNotes(notes).plus(run.findings()));
  }

  /**
   * Two saved runs, with a note of all that makes them unfit to compare.
   *
   * @param failAbove null for the margin of the new run
   */
  public static Report diff(
      Run old,
      Run now,
      @Nullable Double failAbove,
      @Nullable Double failAboveAlloc,
      boolean failUnresolved) {
    List<CaseEvidence> paired =
        BuildChanges.pair(old, now, failAbove).stream()
            .map(e -> e.with(e.raceCase().with(e.rules().withFailAboveAlloc(failAboveAlloc))))
            .toList();
    // A strategy that the old run rejected is in none of its cases, and so counts as added.
    List<Fault> faults =
        Stream.concat(
                now.findings().faults().stream().map(fault -> fault.asSide(Variant.Build.NEW)),
                old.findings().faults().stream()
                    .filter(Fault::onlyThisCase)
                    .map(fault -> fault.asSide(Variant.Build.OLD)))
            .toList();
    return of(
        new GateQuestion(Strictness.of(failAbove, failUnresolved)),
        paired,
        List.of(),
        new Findings(
            List.of(),
            faults,
            now.findings().doubts(),
            List.of(),
            List.of(),
            DiffNotes.of(old, now, BuildChanges.of(paired)),
            List.of(),
            List.of(),
            List.of()));
  }

  private static Report of(
      Question question, List<CaseEvidence> cases, List<SizeTrend> trends, Findings findings) {
    RunOutcome outcome = RunOutcome.of(cases, findings);
    return new Report(
        findings.passed(),
        outcome.faults(FaultOutcome.REJECTED).stream()
            .map(entry -> entry.fault().description())
            .toList(),
        findings.doubts(),
        FaultText.skipped(outcome),
        findings.coverage().stream().map(SourceCoverage::coverage).toList(),
        trends.stream().flatMap(t -> t.sizes().stream()).map(Report::ranking).toList(),
        CountResults.growth(trends, findings.curves()),
        CountResults.counts(findings.curves()),
        CountResults.worst(findings.curves()),
        trends.stream().flatMap(t -> t.crossovers().stream()).toList(),
        outcome.changes().stream().map(BuildChanges.Line::change).toList(),
        UnmeasuredMethod.among(findings.changedMethods()),
        findings.sourceProfiles().stream().map(SourceProfile::why).toList(),
        findings.profiles(),
        Stream.of(
                findings.notes(),
                FaultText.notes(outcome),
                ChangeSection.inOneBuildOnly(outcome.changes()))
            .flatMap(List::stream)
            .toList(),
        findings.sourceProfiles(),
        findings.coverage(),
        findings.curves(),
        trends,
        question,
        outcome,
        Stream.concat(
                findings.passed().stream().map(Passed::problem),
                findings.faults().stream().filter(Fault::disqualifies).map(Fault::problem))
            .distinct()
            .toList());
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

  /** The rankings of all trends. */
  public List<Standings> standings() {
    return trends.stream().flatMap(trend -> trend.sizes().stream()).toList();
  }

  /** Whether it is shown as a table of changes, and not as rankings. */
  public boolean showsChanges() {
    return question instanceof GateQuestion;
  }

  /** A note for each strategy that could not be held to a limit on its cost. */
  public List<Note> unsettledCosts() {
    return notes.stream().filter(note -> note.kind() == NoteKind.COST_NOT_SETTLED).toList();
  }

  /** The notes that are shown in this place. */
  public List<Note> notes(NoteKind.Place place) {
    return notes.stream().filter(note -> note.kind().place() == place).toList();
  }
}
