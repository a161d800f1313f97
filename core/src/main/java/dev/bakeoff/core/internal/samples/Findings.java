package dev.bakeoff.core.internal.samples;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.check.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run learned apart from timings. */
public record Findings(
    List<Passed> passed,
    List<Rejected> rejected,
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

  /** A strategy that agreed with the reference on this many inputs. */
  public record Passed(String problem, String strategy, String id, int inputs) {}

  /**
   * A strategy that is not ranked.
   *
   * @param record the input's number in an input file, from 1
   * @param replay a command that shows the failure again
   */
  public record Rejected(
      String problem,
      String strategy,
      String id,
      Reason reason,
      @Nullable String input,
      @Nullable String expected,
      @Nullable String actual,
      String detail,
      @Nullable String where,
      @Nullable Integer record,
      @Nullable String replay) {

    public Rejected withReplay(@Nullable String command) {
      return new Rejected(
          problem, strategy, id, reason, input, expected, actual, detail, where, record, command);
    }

    /** All of it, as lines of plain text. */
    public String describe() {
      var text = new StringJoiner("\n").add(id + " is rejected (" + reason + "): " + detail);
      BiConsumer<String, @Nullable String> line =
          (label, value) -> {
            if (value != null) {
              text.add("  %-9s %s".formatted(label, value));
            }
          };
      line.accept("input:", input);
      line.accept("from:", where);
      line.accept("expected:", expected);
      line.accept("actual:", reason == Reason.THREW ? null : actual);
      line.accept("replay:", replay);
      return text.toString();
    }
  }

  /** A strategy that was too slow at this size, and so left out there and at larger ones. */
  public record Skipped(String problem, String workload, long size, String id, String detail) {
    public String describe() {
      return "%s is skipped on %s, %s from size %s up: %s."
          .formatted(id, problem, workload, Words.count(size), detail);
    }
  }

  /** What a JMH profiler printed for one row. */
  public record Profile(String heat, String id, String profiler, String text) {}

  /** Both together. A rejection, however late it comes, takes back a pass. */
  public Findings plus(Findings more) {
    List<Rejected> allRejected = join(rejected, more.rejected);
    List<Passed> allPassed = new ArrayList<>(join(passed, more.passed));
    allPassed.removeIf(
        p -> allRejected.stream().anyMatch(r -> r.problem.equals(p.problem) && r.id.equals(p.id)));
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

  public Findings plus(Rejected one) {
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
    return rejected.stream().anyMatch(r -> r.problem.equals(problem) && r.id.equals(id));
  }

  private static <T> List<T> join(List<T> a, List<T> b) {
    return Stream.concat(a.stream(), b.stream()).distinct().toList();
  }
}
