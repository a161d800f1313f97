package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.stats.AllocationJudge;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.results.Change;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds an old build against a new one. */
public final class BuildChanges {
  /**
   * What became of one row.
   *
   * @param ruling null if only one build has the row, or it is unchanged
   * @param allocation null unless bytes are gated, and were counted
   */
  public record Line(
      CaseEvidence evidence, Change change, @Nullable Ruling ruling, @Nullable Ruling allocation) {
    public boolean allocatesTooMuch() {
      return allocation != null && allocation.outcome() == Ruling.Outcome.SLOWER;
    }

    /** Whether it was timed and its bytes are gated, but they could not be counted. */
    public boolean lacksBytes() {
      return ruling != null && allocation == null && evidence.rules().failAboveAlloc() != null;
    }

    public RaceCase raceCase() {
      return evidence.raceCase();
    }

    /** Whether both builds have a time or run the same code, or one is ruled on by its timeout. */
    public boolean isCompared() {
      return ruling == null
          ? change.verdict() == Change.Kind.UNCHANGED
          : ruling.obstacle() != Ruling.Obstacle.TIMED_OUT
              || ruling.outcome() != Ruling.Outcome.UNRESOLVED;
    }
  }

  private BuildChanges() {}

  /** A line for each row of these cases that has a build. */
  public static List<Line> of(List<CaseEvidence> cases) {
    return cases.stream().flatMap(evidence -> changes(evidence).stream()).toList();
  }

  /**
   * The cases of two runs, as if they were the two builds of one whose forks took no turns.
   *
   * @param failAbove null for the margin of the new run
   */
  public static List<CaseEvidence> pair(Run old, Run now, @Nullable Double failAbove) {
    record Key(Series series, @Nullable Long size) {}
    Map<Key, CaseEvidence> both = new LinkedHashMap<>();
    for (Build side : List.of(Build.NEW, Build.OLD)) {
      for (CaseEvidence saved : (side == Build.NEW ? now : old).admissible()) {
        both.merge(
            new Key(saved.raceCase().series(), saved.raceCase().size()),
            as(side, saved, failAbove),
            BuildChanges::join);
      }
    }
    return Contrast.shareRisk(List.copyOf(both.values()));
  }

  private static CaseEvidence as(Build side, CaseEvidence saved, @Nullable Double failAbove) {
    RaceCase raceCase =
        saved
            .raceCase()
            .with(saved.raceCase().subjects().stream().map(s -> s.asSide(side)).toList());
    return new CaseEvidence(
        raceCase.with(VerdictRules.unpaired(raceCase.rules().margin(), failAbove)),
        saved.samples().stream()
            .map(s -> s.subject() == null ? s : s.withSubject(s.subject().asSide(side)))
            .toList());
  }

  private static CaseEvidence join(CaseEvidence first, CaseEvidence second) {
    List<Subject> subjects =
        Stream.concat(first.raceCase().subjects().stream(), second.raceCase().subjects().stream())
            .toList();
    return first.with(first.raceCase().with(subjects)).plus(second.samples());
  }

  /** The rulings on new against old. */
  public static List<Ruling> rulings(CaseEvidence evidence) {
    if (evidence.rules().unchanged()) {
      return List.of();
    }
    var judge = Judges.of(evidence);
    return Contrast.changes(evidence.raceCase()).stream().map(judge::rule).toList();
  }

  /** The same for bytes, if they are gated. */
  public static List<Ruling> allocationRulings(CaseEvidence evidence) {
    return Contrast.changes(evidence.raceCase()).stream()
        .filter(contrast -> evidence.rules().failAboveAlloc() != null)
        .flatMap(contrast -> AllocationJudge.rule(evidence, contrast).stream())
        .toList();
  }

  private static List<Line> changes(CaseEvidence evidence) {
    RaceCase raceCase = evidence.raceCase();
    Map<String, Line> lines = new LinkedHashMap<>();
    for (Subject subject : raceCase.subjects()) {
      Build build = subject.variant().build();
      if (build != null) {
        lines.put(
            subject.name(),
            line(
                evidence,
                subject.name(),
                evidence.rules().unchanged()
                    ? Change.Kind.UNCHANGED
                    : build == Build.NEW ? Change.Kind.ADDED : Change.Kind.REMOVED,
                null));
      }
    }
    for (Ruling ruling : lines.isEmpty() ? List.<Ruling>of() : rulings(evidence)) {
      String name = ruling.contrast().subject().name();
      lines.put(name, line(evidence, name, kind(ruling), ruling));
    }

    return List.copyOf(lines.values());
  }

  public static Optional<Subject> otherBuild(CaseEvidence evidence, Subject subject) {
    return evidence.raceCase().subjects().stream()
        .filter(
            other ->
                other.name().equals(subject.name())
                    && other.variant().build() != subject.variant().build())
        .findFirst();
  }

  /** Fewer bytes alone are no improvement of the time. */
  private static Change.Kind worse(Change.Kind time, Change.Kind bytes) {
    return bytes == Change.Kind.REGRESSED
            || (bytes == Change.Kind.UNRESOLVED && time != Change.Kind.REGRESSED)
        ? bytes
        : time;
  }

  private static Change.Kind kind(Ruling ruling) {
    return switch (ruling.outcome()) {
      case SLOWER -> Change.Kind.REGRESSED;
      case FASTER -> Change.Kind.IMPROVED;
      case WITHIN -> Change.Kind.WITHIN;
      case UNRESOLVED -> Change.Kind.UNRESOLVED;
    };
  }

  private static Line line(
      CaseEvidence evidence, String name, Change.Kind kind, @Nullable Ruling r) {
    RaceCase raceCase = evidence.raceCase();
    Series s = raceCase.series();
    Ruling bytes = r == null ? null : AllocationJudge.rule(evidence, r.contrast()).orElse(null);
    Ruling gated = evidence.rules().failAboveAlloc() == null ? null : bytes;
    return new Line(
        evidence,
        new Change(
            s.problem(),
            s.workload(),
            raceCase.size(),
            s.mode(),
            s.params(),
            s.threads(),
            s.metric().toString(),
            name,
            r == null ? null : r.ratio(),
            r == null ? null : r.low(),
            r == null ? null : r.high(),
            gated == null ? kind : worse(kind, kind(gated)),
            bytes == null ? null : bytes.ratio()),
        r,
        gated);
  }
}
