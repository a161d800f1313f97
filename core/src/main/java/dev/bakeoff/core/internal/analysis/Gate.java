package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.internal.samples.Variant.Build;
import dev.bakeoff.core.results.Change;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds an old build against a new one. */
public final class Gate {
  /**
   * What became of one name.
   *
   * @param ruling null if only one build has the name
   */
  public record Line(Case on, Change change, @Nullable Ruling ruling) {}

  private Gate() {}

  /** The changes within a run that raced two builds. Rejected strategies have none. */
  public static List<Line> changes(Run run) {
    return run.admissible().stream()
        .flatMap(evidence -> changes(evidence).stream())
        .filter(
            line ->
                Stream.of(Build.values())
                    .noneMatch(
                        b ->
                            run.findings()
                                .rejects(line.change().problem(), b.id(line.change().id()))))
        .toList();
  }

  /** The changes in cases that were made by {@link #pair}. */
  public static List<Line> diff(List<Evidence> paired) {
    return paired.stream().flatMap(evidence -> changes(evidence).stream()).toList();
  }

  /**
   * The cases of two runs, as if they were the two builds of one whose forks took no turns.
   *
   * @param failAbove null for the margin of the new run
   */
  public static List<Evidence> pair(Run old, Run now, @Nullable Double failAbove) {
    record Key(Series series, @Nullable Long size) {}
    Map<Key, Evidence> both = new LinkedHashMap<>();
    for (Build side : List.of(Build.NEW, Build.OLD)) {
      for (Evidence saved : (side == Build.NEW ? now : old).admissible()) {
        both.merge(
            new Key(saved.on().series(), saved.on().size()),
            as(side, saved, failAbove),
            Gate::join);
      }
    }
    return Contrast.shareRisk(List.copyOf(both.values()));
  }

  private static Evidence as(Build side, Evidence saved, @Nullable Double failAbove) {
    Case on = saved.on().with(saved.on().subjects().stream().map(s -> s.as(side)).toList());
    return new Evidence(
        on.with(Rules.unpaired(on.rules().margin(), failAbove)),
        saved.samples().stream()
            .map(s -> s.subject() == null ? s : s.of(side.id(s.subject())))
            .toList());
  }

  private static Evidence join(Evidence first, Evidence second) {
    List<Subject> subjects =
        Stream.concat(first.on().subjects().stream(), second.on().subjects().stream()).toList();
    return first.with(first.on().with(subjects)).plus(second.samples());
  }

  /** The rulings on new against old. */
  public static List<Ruling> rulings(Evidence evidence) {
    var judge = new Judge(evidence);
    return Contrast.changes(evidence.on()).stream().map(judge::rule).toList();
  }

  private static List<Line> changes(Evidence evidence) {
    Case on = evidence.on();
    Map<String, Line> lines = new LinkedHashMap<>();
    for (Subject subject : on.subjects()) {
      Build build = subject.variant().build();
      if (build != null) {
        lines.put(
            subject.name(),
            line(
                on,
                subject.name(),
                build == Build.NEW ? Change.Kind.ADDED : Change.Kind.REMOVED,
                null));
      }
    }
    for (Ruling ruling : lines.isEmpty() ? List.<Ruling>of() : rulings(evidence)) {
      String name = ruling.contrast().subject().name();
      lines.put(name, line(on, name, kind(ruling), ruling));
    }
    on.subjects().stream()
        .filter(subject -> hasFailed(evidence, subject))
        .forEach(subject -> lines.remove(subject.name()));
    return List.copyOf(lines.values());
  }

  /**
   * Whether this is a JMH benchmark with a fault that no change accounts for, as one does for a
   * timeout of just one build.
   */
  public static boolean hasFailed(Evidence evidence, Subject subject) {
    Sample.Fault fault = evidence.fault(subject);
    return fault != null
        && subject.operations() != null
        && (fault.kind() != Sample.Fault.Kind.TIMED_OUT
            || otherBuild(evidence, subject)
                .filter(other -> evidence.fault(other) == null)
                .isEmpty());
  }

  public static Optional<Subject> otherBuild(Evidence evidence, Subject subject) {
    return evidence.on().subjects().stream()
        .filter(
            other ->
                other.name().equals(subject.name())
                    && other.variant().build() != subject.variant().build())
        .findFirst();
  }

  private static Change.Kind kind(Ruling ruling) {
    return switch (ruling.outcome()) {
      case SLOWER -> Change.Kind.REGRESSED;
      case FASTER -> Change.Kind.IMPROVED;
      case WITHIN -> Change.Kind.WITHIN;
      case UNRESOLVED -> Change.Kind.UNRESOLVED;
    };
  }

  private static Line line(Case on, String name, Change.Kind kind, @Nullable Ruling r) {
    Series s = on.series();
    return new Line(
        on,
        new Change(
            s.problem(),
            s.workload(),
            on.size(),
            s.mode(),
            s.params(),
            s.threads(),
            s.metric().toString(),
            name,
            r == null ? null : r.ratio(),
            r == null ? null : r.low(),
            r == null ? null : r.high(),
            kind),
        r);
  }
}
