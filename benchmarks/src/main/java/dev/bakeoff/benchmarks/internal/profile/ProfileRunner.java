package dev.bakeoff.benchmarks.internal.profile;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.Inspectable;
import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.source.LineAttribution;
import dev.bakeoff.benchmarks.internal.source.UserCodeFilter;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.RaceCase;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What follows a race for {@code --why} and {@code --prof}. */
public final class ProfileRunner {
  /** In a larger gate, what is shown to be unchanged is not worth a fork. */
  private static final int FEW_CHANGES = 4;

  private final Request request;
  private final Function<RaceCase, Inspectable> launchers;
  private final Supplier<Path> scratch;
  private final Progress progress;
  private final Run run;
  private Findings findings;

  public ProfileRunner(
      Request request,
      Run run,
      Function<RaceCase, Inspectable> launchers,
      Supplier<Path> scratch,
      Progress progress) {
    this.request = request;
    this.run = run;
    this.launchers = launchers;
    this.scratch = scratch;
    this.progress = progress;
    this.findings = run.findings();
  }

  public Run inspect() {
    if (request.why) {
      List<BuildChanges.Line> changes =
          RunOutcome.of(run.admissible(), run.findings().faults()).changes();
      List<SourceProfile> studies = new ArrayList<>();
      run.admissible().forEach(evidence -> studies.addAll(study(evidence, changes)));
      findings = findings.withSourceProfiles(studies);
    }
    request.profilers.forEach(
        profiler -> run.admissible().forEach(evidence -> profile(evidence, profiler)));
    return run.with(findings, run.evidence(), true);
  }

  private List<SourceProfile> study(CaseEvidence evidence, List<BuildChanges.Line> changes) {
    RaceCase raceCase = evidence.raceCase();
    if (raceCase.series().singleShot()) {
      findings = findings.plusNote(NoteKind.WHY_SKIPS_SINGLE_SHOTS.of());
      return List.of();
    }
    List<SourceProfile> studies = new ArrayList<>();
    for (Subject subject : evidence.measured()) {
      if (changes.size() > FEW_CHANGES
          && changes.stream().anyMatch(line -> isUnchanged(line, raceCase, subject))) {
        findings = findings.plusNote(NoteKind.WHY_SKIPS_UNCHANGED.of());
        continue;
      }
      progress.advance(1, "%s, sampling %s".formatted(raceCase.title(), subject.id()));
      try {
        studies.add(study(evidence, subject));
      } catch (Fork.Lost e) {
        warn("--why", raceCase, subject, "under Flight Recorder it " + e.died.detail());
      } catch (RuntimeException e) {
        warn("--why", raceCase, subject, String.valueOf(e.getMessage()));
      }
    }
    return studies;
  }

  private SourceProfile study(CaseEvidence evidence, Subject subject) throws Fork.Lost {
    RaceCase raceCase = evidence.raceCase();
    Inspectable launcher = launchers.apply(raceCase);
    Function<List<String>, StackSampler.Target> targets =
        flags -> launcher.target(raceCase, subject, flags);
    StackSampler.Target own = targets.apply(List.of());
    List<Path> otherBuild =
        BuildChanges.otherBuild(evidence, subject)
            .map(other -> launcher.target(raceCase, other, List.of()).classPath())
            .orElse(List.of());
    try (var code = new UserCodeFilter(own.classPath(), own.entry(), otherBuild)) {
      return LineAttribution.of(
          raceCase,
          subject.id().toString(),
          StackSampler.sample(targets, scratch.get(), request.minFork),
          code::fileOf);
    }
  }

  /** Nothing that goes wrong here may cost the user the race. */
  private void warn(String option, RaceCase raceCase, Subject subject, String cause) {
    findings =
        findings.plusNote(
            NoteKind.PROFILE_FAILED.of(option, subject.id(), raceCase.title(), cause));
  }

  private static boolean isUnchanged(BuildChanges.Line line, RaceCase raceCase, Subject subject) {
    return line.raceCase().equals(raceCase)
        && line.change().id().equals(subject.name())
        && line.change().verdict() == Change.Kind.WITHIN;
  }

  private void profile(CaseEvidence evidence, String profiler) {
    RaceCase raceCase = evidence.raceCase();
    for (Subject subject : evidence.withoutFailure()) {
      progress.advance(1, "%s, profiling %s".formatted(raceCase.title(), subject.id()));
      try {
        String own =
            JmhProfilers.withFolder(
                profiler,
                request.out,
                findings.profiles().size() + 1,
                raceCase.title() + " " + subject.id());
        String text =
            JmhProfilers.text(
                launchers.apply(raceCase).profile(raceCase, subject, own), request.timeout);
        findings =
            findings.plus(new Profile(raceCase.title(), subject.id().toString(), profiler, text));
      } catch (RuntimeException e) {
        warn("--prof " + profiler, raceCase, subject, String.valueOf(e.getMessage()));
      }
    }
  }
}
