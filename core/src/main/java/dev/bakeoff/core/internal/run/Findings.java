package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Rejection;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a run learned apart from timings.
 *
 * @param doubts disagreements on inputs that the user may never meet, which reject nothing
 * @param profiles what JMH's profilers printed, for {@code --prof}
 * @param sourceProfiles where the time went, for {@code --why}
 * @param changedMethods for {@code --only-changed}
 * @param curves the steps that were counted
 */
public record Findings(
    List<Passed> passed,
    List<Fault> faults,
    List<Rejection> doubts,
    List<Profile> profiles,
    List<SourceProfile> sourceProfiles,
    List<Note> notes,
    List<ChangedMethod> changedMethods,
    List<SourceCoverage> coverage,
    List<StepCurve> curves) {
  public static final Findings NONE =
      new Findings(
          List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(),
          List.of());

  /** A fault that disqualifies a strategy, however late, takes back its pass and its doubt. */
  public Findings {
    Set<List<String>> out =
        faults.stream()
            .filter(Fault::disqualifies)
            .map(fault -> List.of(fault.problem(), fault.subject().toString()))
            .collect(Collectors.toSet());
    passed =
        fewestInputs(passed).stream()
            .filter(p -> !out.contains(List.of(p.problem(), p.id())))
            .toList();
    faults = List.copyOf(faults);
    doubts = doubts.stream().filter(d -> !out.contains(List.of(d.problem(), d.id()))).toList();
    profiles = List.copyOf(profiles);
    sourceProfiles = List.copyOf(sourceProfiles);
    notes = List.copyOf(notes);
    changedMethods = List.copyOf(requireNonNullElse(changedMethods, List.of()));
    Set<List<String>> covered = new HashSet<>(out);
    coverage =
        Objects.<List<SourceCoverage>>requireNonNullElse(coverage, List.of()).stream()
            .filter(c -> covered.add(List.of(c.coverage().problem(), c.coverage().id())))
            .toList();
    curves = List.copyOf(requireNonNullElse(curves, List.of()));
  }

  public Findings plus(Findings more) {
    return new Findings(
        join(passed, more.passed),
        join(faults, more.faults),
        join(doubts, more.doubts),
        join(profiles, more.profiles),
        join(sourceProfiles, more.sourceProfiles),
        join(notes, more.notes),
        join(changedMethods, more.changedMethods),
        join(coverage, more.coverage),
        join(curves, more.curves));
  }

  public Findings plus(Passed one) {
    return edited(copy -> copy.passed = join(passed, List.of(one)));
  }

  public Findings plus(Fault one) {
    return plusFaults(List.of(one));
  }

  public Findings plusFaults(List<Fault> more) {
    return edited(copy -> copy.faults = join(faults, more));
  }

  public Findings plusDoubt(Rejection one) {
    return edited(copy -> copy.doubts = join(doubts, List.of(one)));
  }

  public Findings plus(Profile one) {
    return edited(copy -> copy.profiles = join(profiles, List.of(one)));
  }

  public Findings withSourceProfiles(List<SourceProfile> all) {
    return edited(copy -> copy.sourceProfiles = all);
  }

  public Findings plusNote(Note note) {
    return plusNotes(List.of(note));
  }

  public Findings plusNotes(List<Note> more) {
    return edited(copy -> copy.notes = join(notes, more));
  }

  public Findings withoutNotes(Set<NoteKind> kinds) {
    return edited(
        copy -> copy.notes = notes.stream().filter(note -> !kinds.contains(note.kind())).toList());
  }

  public Findings plusChangedMethods(List<ChangedMethod> more) {
    return edited(copy -> copy.changedMethods = join(changedMethods, more));
  }

  public Findings plus(SourceCoverage one) {
    return edited(copy -> copy.coverage = join(coverage, List.of(one)));
  }

  public Findings plusCurves(List<StepCurve> more) {
    return edited(copy -> copy.curves = join(curves, more));
  }

  /** Without the faults of this subject. */
  public Findings without(SubjectId id) {
    return edited(
        copy ->
            copy.faults = faults.stream().filter(fault -> !fault.subject().equals(id)).toList());
  }

  /** A mutable copy, so that a method which changes one list need not name the others. */
  private final class Copy {
    List<Passed> passed = passed();
    List<Fault> faults = faults();
    List<Rejection> doubts = doubts();
    List<Profile> profiles = profiles();
    List<SourceProfile> sourceProfiles = sourceProfiles();
    List<Note> notes = notes();
    List<ChangedMethod> changedMethods = changedMethods();
    List<SourceCoverage> coverage = coverage();
    List<StepCurve> curves = curves();

    Findings toFindings() {
      return new Findings(
          passed,
          faults,
          doubts,
          profiles,
          sourceProfiles,
          notes,
          changedMethods,
          coverage,
          curves);
    }
  }

  private Findings edited(Consumer<Copy> edit) {
    var copy = new Copy();
    edit.accept(copy);
    return copy.toFindings();
  }

  /** Of these doubts, the one about the subject that results show with this id. */
  public static Optional<Rejection> doubtOf(List<Rejection> doubts, String problem, String id) {
    return doubts.stream()
        .filter(d -> d.problem().equals(problem) && d.id().equals(id))
        .findFirst();
  }

  public boolean disqualifies(String problem, SubjectId id) {
    return rejectionOf(problem, id).isPresent();
  }

  /** The first fault that disqualifies this subject. */
  public Optional<Rejection> rejectionOf(String problem, SubjectId id) {
    return faults.stream()
        .filter(f -> f.disqualifies() && f.problem().equals(problem) && f.subject().equals(id))
        .map(Fault::description)
        .findFirst();
  }

  /** Several shards may each check a strategy, on inputs that overlap, so counts are not added. */
  private static Collection<Passed> fewestInputs(List<Passed> all) {
    Map<List<String>, Passed> each = new LinkedHashMap<>();
    all.forEach(
        p ->
            each.merge(
                List.of(p.problem(), p.id()), p, (a, b) -> a.inputs() <= b.inputs() ? a : b));
    return each.values();
  }

  private static <T> List<T> join(List<T> a, List<T> b) {
    return Stream.concat(a.stream(), b.stream()).distinct().toList();
  }
}
