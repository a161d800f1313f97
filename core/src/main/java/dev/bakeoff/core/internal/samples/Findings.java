package dev.bakeoff.core.internal.samples;

import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a run learned apart from timings. */
public record Findings(
    List<Passed> passed,
    List<Rejection> rejected,
    List<Skipped> skipped,
    List<Profile> profiles,
    List<String> notes) {
  public static final Findings NONE =
      new Findings(List.of(), List.of(), List.of(), List.of(), List.of());

  public Findings {
    passed = List.copyOf(passed);
    rejected = List.copyOf(rejected);
    skipped = List.copyOf(skipped);
    profiles = List.copyOf(profiles);
    notes = List.copyOf(notes);
  }

  /** Both together. A rejection, however late it comes, takes back a pass. */
  public Findings plus(Findings more) {
    List<Rejection> allRejected = join(rejected, more.rejected);
    List<Passed> allPassed = new ArrayList<>(join(passed, more.passed));
    allPassed.removeIf(p -> rejects(p.problem(), p.id()) || more.rejects(p.problem(), p.id()));
    return new Findings(
        allPassed,
        allRejected,
        join(skipped, more.skipped),
        join(profiles, more.profiles),
        join(notes, more.notes));
  }

  public Findings plus(Passed one) {
    return plus(new Findings(List.of(one), List.of(), List.of(), List.of(), List.of()));
  }

  public Findings plus(Rejection one) {
    return plus(new Findings(List.of(), List.of(one), List.of(), List.of(), List.of()));
  }

  public Findings plus(Skipped one) {
    return plus(new Findings(List.of(), List.of(), List.of(one), List.of(), List.of()));
  }

  public Findings plus(Profile one) {
    return plus(new Findings(List.of(), List.of(), List.of(), List.of(one), List.of()));
  }

  public Findings plusNote(String note) {
    return plus(new Findings(List.of(), List.of(), List.of(), List.of(), List.of(note)));
  }

  public boolean rejects(String problem, String id) {
    return rejected.stream().anyMatch(r -> r.problem().equals(problem) && r.id().equals(id));
  }

  private static <T> List<T> join(List<T> a, List<T> b) {
    return Stream.concat(a.stream(), b.stream()).distinct().toList();
  }
}
