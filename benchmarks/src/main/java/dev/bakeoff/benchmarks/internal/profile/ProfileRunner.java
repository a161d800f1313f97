package dev.bakeoff.benchmarks.internal.profile;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.Target;
import dev.bakeoff.benchmarks.internal.fork.Targets;
import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.ProfileOptions;
import dev.bakeoff.benchmarks.internal.source.LineAttribution;
import dev.bakeoff.benchmarks.internal.source.UserCodeFilter;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.RunOutcome;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Profile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Runs the extra forks of {@code --why} and {@code --prof} after a race, and adds their profiles to
 * the run.
 */
public final class ProfileRunner {
  /** In a gate with more comparisons than this, those within the threshold are not profiled. */
  private static final int FEW_CHANGES = 4;

  private final ProfileOptions options;
  private final Targets targets;
  private final Duration minFork;
  private final Path outputFolder;
  private final Supplier<Path> scratch;
  private final Progress progress;
  private final Run run;
  private Findings findings;

  /** The supplier gives empty folders, and each sampled fork runs for at least {@code minFork}. */
  public ProfileRunner(
      ProfileOptions options,
      Run run,
      Targets targets,
      Duration minFork,
      Supplier<Path> scratch,
      HostProgram host) {
    this.options = options;
    this.run = run;
    this.targets = targets;
    this.minFork = minFork;
    this.scratch = scratch;
    this.outputFolder = host.outputFolder();
    this.progress = host.progress();
    this.findings = run.findings();
  }

  /** Returns the run with what was found, marked as finished. */
  public Run run() {
    if (options.why()) {
      List<BuildChanges.Line> changes = RunOutcome.of(run.admissible(), run.findings()).changes();
      List<SourceProfile> profiles = new ArrayList<>();
      run.admissible().forEach(evidence -> profiles.addAll(sampleLines(evidence, changes)));
      findings = findings.withSourceProfiles(profiles);
    }
    options
        .profilers()
        .forEach(profiler -> run.admissible().forEach(evidence -> runProfiler(evidence, profiler)));
    return run.with(findings, run.evidence(), true);
  }

  private List<SourceProfile> sampleLines(CaseEvidence evidence, List<BuildChanges.Line> changes) {
    RaceCase raceCase = evidence.raceCase();
    if (raceCase.series().singleShot()) {
      findings = findings.plusNote(NoteKind.WHY_SKIPS_SINGLE_SHOTS.of());
      return List.of();
    }
    List<SourceProfile> profiles = new ArrayList<>();
    for (Subject subject : evidence.measured()) {
      if (changes.size() > FEW_CHANGES
          && changes.stream().anyMatch(line -> isUnchanged(line, raceCase, subject))) {
        findings = findings.plusNote(NoteKind.WHY_SKIPS_UNCHANGED.of());
        continue;
      }
      progress.working("%s, sampling %s".formatted(raceCase.title(), subject.id()));
      try {
        profiles.add(sampleLines(evidence, subject));
      } catch (Fork.Lost e) {
        warn("--why", raceCase, subject, "under Flight Recorder it " + e.died.detail());
      } catch (RuntimeException e) {
        warn("--why", raceCase, subject, String.valueOf(e.getMessage()));
      }
    }
    return profiles;
  }

  private SourceProfile sampleLines(CaseEvidence evidence, Subject subject) throws Fork.Lost {
    RaceCase raceCase = evidence.raceCase();
    Target own = targets.of(raceCase, subject);
    List<Path> otherBuild =
        BuildChanges.otherBuild(evidence, subject)
            .map(other -> targets.of(raceCase, other).classPath())
            .orElse(List.of());
    try (var code = new UserCodeFilter(own.classPath(), own.entryClass(), otherBuild)) {
      return LineAttribution.of(
          raceCase,
          subject.id().toString(),
          FlightRecorderFork.sample(own, scratch.get(), minFork),
          code::fileOf);
    }
  }

  /** A profile that fails is only a warning, so that the result of the race is kept. */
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

  private void runProfiler(CaseEvidence evidence, String profiler) {
    RaceCase raceCase = evidence.raceCase();
    for (Subject subject : evidence.withoutFailure()) {
      progress.working("%s, profiling %s".formatted(raceCase.title(), subject.id()));
      try {
        String own =
            JmhProfilers.withFolder(
                profiler,
                outputFolder,
                findings.profiles().size() + 1,
                raceCase.title() + " " + subject.id());
        String text =
            JmhProfilers.awaitOutput(
                targets.of(raceCase, subject).profile(own), targets.calls().timeout());
        findings =
            findings.plus(
                new Profile(raceCase.savedName(), subject.id().toString(), profiler, text));
      } catch (RuntimeException e) {
        warn("--prof " + profiler, raceCase, subject, String.valueOf(e.getMessage()));
      }
    }
  }
}
