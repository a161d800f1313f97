package dev.bakeoff.benchmarks.internal.io;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The findings of formats 1 and 2, which saved rejections and skips in place of faults, and notes
 * as bare sentences.
 */
record LegacyFindings(
    List<Passed> passed,
    List<Rejection> rejected,
    @Nullable List<Rejection> doubts,
    List<Skipped> skipped,
    List<Profile> profiles,
    @Nullable List<SourceProfile> studies,
    List<String> notes) {
  private static final String WARNING = "Warning: ";

  LegacyFindings {
    passed = List.copyOf(passed);
    rejected = List.copyOf(rejected);
    skipped = List.copyOf(skipped);
    profiles = List.copyOf(profiles);
    notes = List.copyOf(notes);
  }

  /** Makes a run of these findings and of the migrated cases. */
  Run migrate(
      Environment environment,
      @Nullable String command,
      @Nullable String started,
      Plan plan,
      List<CaseEvidence> cases,
      boolean finished) {
    Map<String, SubjectId> ids = idsByText(cases);
    Function<String, SubjectId> id = text -> ids.getOrDefault(text, new SubjectId(text, null));
    List<Fault> faults = new ArrayList<>();
    rejected.forEach(
        r -> faults.add(Fault.everywhere(FaultKind.SAVED_REJECTION, id.apply(r.id()), r)));
    skipped.forEach(s -> faults.add(fault(s, id.apply(s.id()))));
    cases.forEach(evidence -> faults.addAll(faultsOfBenchmarks(evidence)));
    var findings =
        new Findings(
            passed,
            faults,
            requireNonNullElse(doubts, List.of()),
            profiles,
            requireNonNullElse(studies, List.of()),
            notes.stream().map(LegacyFindings::note).toList(),
            List.of(),
            List.of(),
            List.of());
    Strictness gate =
        cases.stream()
            .filter(evidence -> evidence.raceCase().holdsTwoBuilds())
            .map(evidence -> Strictness.of(evidence.rules().failAbove(), false))
            .max(Comparator.naturalOrder())
            .orElse(null);
    return Run.begin(
            environment,
            command,
            started,
            Plan.of(plan.seed(), plan.budgetSeconds(), gate, plan.shards()))
        .with(findings, cases, finished);
  }

  /** A subject that was rejected may be in no case, though its other build is. */
  private static Map<String, SubjectId> idsByText(List<CaseEvidence> cases) {
    return cases.stream()
        .flatMap(evidence -> evidence.raceCase().subjects().stream())
        .filter(subject -> subject.variant().build() != null)
        .flatMap(
            subject ->
                Stream.of(Variant.Build.values())
                    .map(build -> new SubjectId(subject.name(), build)))
        .collect(Collectors.toMap(SubjectId::toString, id -> id, (first, second) -> first));
  }

  private static Fault fault(Skipped s, SubjectId id) {
    boolean benchmark = s.where() != null;
    return new Fault(
        benchmark ? FaultKind.NOT_RUNNABLE : FaultKind.TOO_SLOW,
        id,
        s.workload(),
        s.size(),
        benchmark,
        new Rejection(
            s.problem(),
            s.id(),
            s.id(),
            Reason.TIMED_OUT,
            null,
            null,
            null,
            s.detail(),
            s.where(),
            null,
            null));
  }

  /** Those were saved only as samples. */
  private static List<Fault> faultsOfBenchmarks(CaseEvidence evidence) {
    List<Fault> faults = new ArrayList<>();
    for (Subject subject : evidence.raceCase().subjects()) {
      Sample.Failure failure = evidence.failure(subject);
      if (failure != null && evidence.raceCase().holdsBenchmarks()) {
        faults.add(Fault.ofFork(evidence.raceCase(), subject, failure, null));
      }
    }
    return faults;
  }

  private static Note note(String sentence) {
    return sentence.startsWith(WARNING)
        ? NoteKind.UNTYPED_WARNING.of(sentence.substring(WARNING.length()))
        : NoteKind.UNTYPED_REMARK.of(sentence);
  }
}
