package dev.bakeoff.benchmarks.internal.verify;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.builds.BuildCheck;
import dev.bakeoff.core.internal.check.builds.Discrepancy;
import dev.bakeoff.core.internal.check.builds.Observation.Outcome;
import dev.bakeoff.core.internal.check.builds.Side;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.FaultKind;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns what a {@link BuildCheck} found into rejections, doubts and notes for its two sides. */
final class BuildCheckFindings {
  private static final int SHOWN_IN_A_SENTENCE = 60;

  private final CheckContext context;
  private final Lineup lineup;
  private final BuildCheck check;
  private final BuildCheck.Report report;
  private final LoadedProblem baselineProblem;
  private final LoadedProblem candidateProblem;
  private final CheckResult baseline;
  private final CheckResult candidate;

  /** The sides' JVMs must still be there, to ask which strategies share their reference's fault. */
  BuildCheckFindings(
      CheckContext context,
      Lineup lineup,
      CheckPlan plan,
      BuildCheck check,
      CheckResult baseline,
      CheckResult candidate) {
    this.context = context;
    this.lineup = lineup;
    this.check = check;
    this.report = check.report();
    this.baselineProblem = lineup.problemOf(baseline.subjects().get(0));
    this.candidateProblem = lineup.problemOf(candidate.subjects().get(0));
    Discrepancy baselineFault = report.baselineFault();
    if (MethodName.isGenerated(candidateProblem.outline().provider())
        && report.candidateFault() == null
        && report.uncompared() > report.compared()) {
      throw new BadInputException(
          "%s and %s could not be compared on most calls: their classes make other arguments of the same expressions, or what they return or change cannot be read. Try --args, or --ignore receiver"
              .formatted(name(baselineProblem), name(candidateProblem)));
    }
    this.baseline =
        baselineFault == null
            ? baseline
            : baselineProblem.variant().build() == Build.OLD
                ? mended(baseline, baselineFault, plan)
                : rejected(baseline, baselineFault, true);
    this.candidate =
        report.candidateFault() != null
            ? rejected(candidate, report.candidateFault(), false)
            : candidate.plus(doubts(candidate)).plus(Findings.NONE.plusNotes(gaps()));
  }

  CheckResult baseline() {
    return baseline;
  }

  CheckResult candidate() {
    return candidate;
  }

  boolean rejectsBaseline() {
    return report.baselineFault() != null;
  }

  boolean rejectsCandidate() {
    return report.candidateFault() != null;
  }

  /**
   * Rejects those that differ as their reference does. The rest neither pass nor fail for what that
   * reference made of their answers, and none of them races.
   */
  private CheckResult rejected(CheckResult side, Discrepancy found, boolean isBaseline) {
    Findings findings =
        Findings.NONE.plusFaults(
            side.findings().faults().stream()
                .filter(fault -> fault.description().reason() != Reason.WRONG_ANSWER)
                .toList());
    for (Map.Entry<Subject, Discrepancy> one : sharing(side, found, isBaseline).entrySet()) {
      if (!findings.disqualifies(lineup.name(), one.getKey().id())) {
        findings = findings.plus(fault(one.getKey(), one.getValue(), isBaseline));
      }
    }
    Findings all = findings;
    List<String> rest =
        side.subjects().stream()
            .filter(subject -> !all.disqualifies(lineup.name(), subject.id()))
            .map(subject -> subject.id().toString())
            .toList();
    return side.withdrawn(
        rest.isEmpty()
            ? all
            : all.plusNote(
                NoteKind.REFERENCE_IS_WRONG.of(
                    name(isBaseline ? baselineProblem : candidateProblem),
                    Words.shortenedList(rest, 4))));
  }

  /**
   * An old build that was wrong fails nothing, and is still raced if it answers the raced inputs.
   * One that cannot run its reference at all was more likely named wrongly than mended.
   */
  private CheckResult mended(CheckResult old, Discrepancy found, CheckPlan plan) {
    CheckResult raced = old;
    if (old.problemFault() != null) {
      if (failure("", found, true).failedToLink()) {
        return old;
      }
      var racedOnly =
          new CheckPlan(plan.seed(), plan.timeout(), plan.timed(), plan.pool(), false, List.of());
      raced = CheckRunner.check(context.silent(), lineup, old.subjects(), racedOnly, false);
      if (raced.problemFault() != null || raced.cleared().size() < old.subjects().size()) {
        return old.withdrawn(
            Findings.NONE.plusFaults(
                old.subjects().stream().map(subject -> fault(subject, found, true)).toList()));
      }
    }
    return raced.plus(Findings.NONE.plusNote(note(NoteKind.REFERENCE_MENDED, found, true)));
  }

  /** Only an input that the problem may never be given can be ruled out with {@code .accepts}. */
  private Findings doubts(CheckResult side) {
    Discrepancy found = report.doubt();
    Findings doubts = Findings.NONE;
    if (found != null
        && !found.isOnlyADoubt()
        && (!found.isFromEdgeSearch() || candidateProblem.outline().accepts())) {
      doubts = doubts.plusNote(note(NoteKind.SIDES_DIFFER, found, false));
    } else if (found != null) {
      for (Map.Entry<Subject, Discrepancy> one : sharing(side, found, false).entrySet()) {
        doubts = doubts.plusDoubt(rejection(one.getKey(), one.getValue(), false));
      }
    }
    return doubts;
  }

  /** If none of the chosen strategies shares the difference, it is the reference's own. */
  private Map<Subject, Discrepancy> sharing(
      CheckResult side, Discrepancy found, boolean isBaseline) {
    LoadedProblem problem = isBaseline ? baselineProblem : candidateProblem;
    String reference = problem.outline().reference();
    Map<Subject, Discrepancy> sharing = new LinkedHashMap<>();
    for (Subject subject : side.subjects()) {
      String strategy = subject.strategy().equals(reference) ? Side.REFERENCE : subject.strategy();
      if (lineup.errors(subject) == null) {
        check
            .repeat(found, strategy, isBaseline)
            .filter(same -> same.blamesBaseline() == found.blamesBaseline())
            .ifPresent(same -> sharing.put(subject, same));
      }
    }
    return sharing.isEmpty()
        ? Map.of(
            Subject.of(problem.jvm().name(reference), reference, problem.variant(), null), found)
        : sharing;
  }

  private List<Note> gaps() {
    String both = name(baselineProblem) + " and " + name(candidateProblem);
    List<Note> notes = new ArrayList<>();
    report.gaps().forEach(gap -> notes.add(NoteKind.SIDES_NOT_CHECKED.of(both, gap)));
    if (report.uncompared() > 0) {
      notes.add(
          NoteKind.ANSWERS_NOT_COMPARABLE.of(Words.count(report.uncompared(), "input"), both));
    }
    if (!report.unshared().isEmpty()) {
      notes.add(NoteKind.FIELDS_IN_ONE_BUILD.of(both, Words.shortenedList(report.unshared(), 20)));
    }
    return notes;
  }

  private Fault fault(Subject subject, Discrepancy found, boolean isBaseline) {
    return Fault.everywhere(
        FaultKind.FAILED_CHECK, subject.id(), rejection(subject, found, isBaseline));
  }

  private Rejection rejection(Subject subject, Discrepancy found, boolean isBaseline) {
    String replay =
        context
            .replay()
            .verifyAcross(
                lineup,
                subject.strategy(),
                baselineProblem,
                candidateProblem,
                found.origin().set());
    replay = found.isFromEdgeSearch() ? context.replay().search(lineup) : replay;
    return Rejections.of(lineup, subject, failure(subject.strategy(), found, isBaseline), replay);
  }

  private CheckFailure failure(String strategy, Discrepancy found, boolean isBaseline) {
    Outcome own = isBaseline ? found.baseline() : found.candidate();
    Outcome other = isBaseline ? found.candidate() : found.baseline();
    return new CheckFailure(
        strategy,
        requireNonNullElse(own.failure(), Reason.WRONG_ANSWER),
        found.origin(),
        other.isAnswer() ? other.text() : null,
        own.isAnswer() || own.thrown() != null ? own.text() : null,
        contrast(found, isBaseline));
  }

  private Note note(NoteKind kind, Discrepancy found, boolean isBaseline) {
    return kind.of(
        brief(found.origin().text()),
        found.origin().where(),
        name(isBaseline ? baselineProblem : candidateProblem),
        contrast(found, isBaseline));
  }

  /** What one side did, and the other, in words that follow the first one's name. */
  private String contrast(Discrepancy found, boolean isBaseline) {
    Outcome own = isBaseline ? found.baseline() : found.candidate();
    Outcome other = isBaseline ? found.candidate() : found.baseline();
    String otherName = name(isBaseline ? candidateProblem : baselineProblem);
    if (found.kind() == Discrepancy.Kind.ANSWERS_DIFFER
        || found.kind() == Discrepancy.Kind.ZEROS_DIFFER) {
      String theirs = brief(other.text());
      String ours = brief(own.text());
      return "answers differently from "
          + otherName
          + (theirs.equals(ours) ? "" : ", which answered " + theirs + " and not " + ours)
          + found.detail();
    }
    return "%s, where %s %s".formatted(describe(own), otherName, describe(other));
  }

  private static String describe(Outcome outcome) {
    if (!outcome.isAnswer()) {
      return (outcome.thrown() == null ? "" : "threw ") + outcome.text();
    }
    return (outcome.failure() == null ? "answered " : "missed the known answer with ")
        + brief(outcome.text());
  }

  private static String brief(String text) {
    return Words.cut(text, SHOWN_IN_A_SENTENCE);
  }

  static String name(LoadedProblem problem) {
    Build build = problem.variant().build();
    if (problem.methodSide() != null) {
      return new SubjectId(problem.jvm().name(problem.methodSide()), build).toString();
    }
    if (problem.jvm().options().sweptProperty() != null) {
      return problem.jvm().name("");
    }
    return build == null ? "the variant " + problem.jvm().label() : "the " + build + " build";
  }
}
