package dev.bakeoff.benchmarks.internal.io.jmh;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Converts the results of a JMH file to a {@link Run}. */
public final class JmhImport {
  private static final int MAX_NAMED = 6;

  private JmhImport() {}

  public static Run run(
      List<JmhResult> results, List<Rejection> failures, BenchmarkGrouping grouping) {
    Map<BenchmarkGrouping.Place, List<JmhResult>> groups = new LinkedHashMap<>();
    List<Note> notes = new ArrayList<>(grouping.notes());
    for (JmhResult result : results) {
      BenchmarkKey is = result.identity();
      if (Double.isNaN(result.nanos())) {
        notes.add(NoteKind.NO_SCORE.of(is.type(), is.method(), is.params(), is.mode()));
      } else {
        groups.computeIfAbsent(grouping.place(is), place -> new ArrayList<>()).add(result);
      }
    }
    notes.addAll(cautions(results));
    List<CaseEvidence> cases = new ArrayList<>();
    groups.forEach((place, group) -> cases.add(evidence(place, group, grouping)));
    Findings findings =
        Findings.NONE
            .plusNotes(notes)
            .plusFaults(
                failures.stream()
                    .map(
                        f ->
                            Fault.everywhere(
                                f.reason() == Reason.THREW ? FaultKind.THREW : FaultKind.CRASHED,
                                new SubjectId(f.id(), null),
                                f))
                    .toList());
    return Run.begin(environment(results), null, null, Plan.of(null, null, null, List.of()))
        .with(findings, cases, true);
  }

  /** What a ranking by the primary score would hide. */
  private static List<Note> cautions(List<JmhResult> results) {
    List<Note> notes = new ArrayList<>();
    List<String> groups =
        results.stream()
            .filter(result -> !result.roles().isEmpty())
            .map(
                result ->
                    "%s (%s)".formatted(name(result.identity()), String.join(", ", result.roles())))
            .toList();
    if (!groups.isEmpty()) {
      notes.add(NoteKind.ROLES_NOT_RANKED.of(Words.shortenedList(groups, MAX_NAMED)));
    }
    List<String> unforked =
        results.stream()
            .filter(result -> !result.forked())
            .map(result -> result.identity().type())
            .distinct()
            .toList();
    if (!unforked.isEmpty()) {
      notes.add(NoteKind.NOT_FORKED.of(Words.shortenedList(unforked, MAX_NAMED)));
    }
    return notes;
  }

  private static String name(BenchmarkKey is) {
    return is.simpleType() + "." + is.method() + (is.params().isEmpty() ? "" : " " + is.params());
  }

  private static CaseEvidence evidence(
      BenchmarkGrouping.Place place, List<JmhResult> group, BenchmarkGrouping grouping) {
    boolean severalJvms =
        group.stream().map(result -> result.variant().jvm()).distinct().count() > 1;
    Map<String, Integer> seen = new HashMap<>();
    List<Subject> subjects = new ArrayList<>();
    List<Sample> samples = new ArrayList<>();
    for (JmhResult result : group) {
      String name = grouping.name(result.identity());
      String id = severalJvms ? name + "@" + result.variant().jvm() : name;
      int copy = seen.merge(id, 1, Integer::sum);
      Subject subject =
          new Subject(
              copy == 1 ? id : id + "#" + copy,
              name,
              result.variant(),
              new SubjectFacts.OfImport(result.nanos(), result.spread()));
      subjects.add(subject);
      for (int i = 0; i < result.forks().size(); i++) {
        samples.add(new Sample(subject.id(), i, 0, null, result.forks().get(i), null, List.of()));
      }
    }
    VerdictRules rules = VerdictRules.unpaired(VerdictRules.DEFAULT_MARGIN, null);
    return new CaseEvidence(
        new RaceCase(
            place.series(), place.size(), place.sizeUnit(), null, null, false, rules, subjects),
        samples);
  }

  private static Environment environment(List<JmhResult> results) {
    List<String> jvms =
        results.stream()
            .map(result -> result.variant().jvm())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return new Environment(
        null, null, null, null, jvms.isEmpty() ? null : "Java " + Words.list(jvms), List.of());
  }
}
