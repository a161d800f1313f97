package dev.bakeoff.core.internal.run;

import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run learned apart from timings.
 *
 * @param doubts disagreements on inputs that the user may never meet, which reject nothing
 */
public record Findings(
    List<Passed> passed,
    List<Rejection> rejected,
    List<Rejection> doubts,
    List<Skipped> skipped,
    List<Profile> profiles,
    List<SourceProfile> studies,
    List<Note> notes) {

  public static final Findings NONE = of(List.of(), List.of(), List.of(), List.of());

  /** Older runs lack doubts and studies. */
  public Findings(
      List<Passed> passed,
      List<Rejection> rejected,
      @Nullable List<Rejection> doubts,
      List<Skipped> skipped,
      List<Profile> profiles,
      @Nullable List<SourceProfile> studies,
      List<Note> notes) {
    this.passed = List.copyOf(passed);
    this.rejected = List.copyOf(rejected);
    this.doubts = doubts == null ? List.of() : List.copyOf(doubts);
    this.skipped = List.copyOf(skipped);
    this.profiles = List.copyOf(profiles);
    this.studies = studies == null ? List.of() : List.copyOf(studies);
    this.notes = List.copyOf(notes);
  }

  private static Findings of(
      List<Passed> passed,
      List<Rejection> rejected,
      List<Rejection> doubts,
      List<Skipped> skipped) {
    return new Findings(passed, rejected, doubts, skipped, List.of(), List.of(), List.of());
  }

  /** Both together. A rejection, however late it comes, takes back a pass and settles a doubt. */
  public Findings plus(Findings more) {
    BiPredicate<String, String> stands =
        (problem, id) -> !rejects(problem, id) && !more.rejects(problem, id);
    return new Findings(
        fewest(join(passed, more.passed)).stream()
            .filter(p -> stands.test(p.problem(), p.id()))
            .toList(),
        join(rejected, more.rejected),
        join(doubts, more.doubts).stream().filter(d -> stands.test(d.problem(), d.id())).toList(),
        join(skipped, more.skipped),
        join(profiles, more.profiles),
        join(studies, more.studies),
        join(notes, more.notes));
  }

  public Findings plus(Passed one) {
    return plus(of(List.of(one), List.of(), List.of(), List.of()));
  }

  public Findings plus(Rejection one) {
    return plus(of(List.of(), List.of(one), List.of(), List.of()));
  }

  public Findings plusDoubt(Rejection one) {
    return plus(of(List.of(), List.of(), List.of(one), List.of()));
  }

  public Findings plus(Skipped one) {
    return plus(of(List.of(), List.of(), List.of(), List.of(one)));
  }

  public Findings plus(Profile one) {
    return new Findings(
        passed, rejected, doubts, skipped, join(profiles, List.of(one)), studies, notes);
  }

  public Findings withStudies(List<SourceProfile> all) {
    return new Findings(passed, rejected, doubts, skipped, profiles, all, notes);
  }

  public Findings plusNote(Note note) {
    return plusNotes(List.of(note));
  }

  public Findings plusNotes(List<Note> more) {
    return new Findings(passed, rejected, doubts, skipped, profiles, studies, join(notes, more));
  }

  /** Only what was found against a strategy. */
  public Findings faults() {
    return of(List.of(), rejected, doubts, skipped);
  }

  /** Of these doubts, the one about this subject. */
  public static Optional<Rejection> doubtOf(List<Rejection> doubts, String problem, String id) {
    return doubts.stream()
        .filter(d -> d.problem().equals(problem) && d.id().equals(id))
        .findFirst();
  }

  public boolean rejects(String problem, String id) {
    return rejected.stream().anyMatch(r -> r.problem().equals(problem) && r.id().equals(id));
  }

  /** The parts of a suite each check a strategy, on inputs that overlap. */
  private static Collection<Passed> fewest(List<Passed> all) {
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
