package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.plan.Request;
import dev.bakeoff.benchmarks.internal.source.Attribution;
import dev.bakeoff.benchmarks.internal.source.OwnCode;
import dev.bakeoff.core.internal.analysis.Gate;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Study;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What follows a race for {@code --why} and {@code --prof}. */
final class Inspector {
  /** In a larger gate, what is shown to be unchanged is not worth a fork. */
  private static final int FEW_CHANGES = 4;

  private final Request request;
  private final Function<Case, Inspectable> launchers;
  private final Supplier<Path> scratch;
  private final Progress progress;
  private final Run run;
  private Findings findings;

  Inspector(
      Request request,
      Run run,
      Function<Case, Inspectable> launchers,
      Supplier<Path> scratch,
      Progress progress) {
    this.request = request;
    this.run = run;
    this.launchers = launchers;
    this.scratch = scratch;
    this.progress = progress;
    this.findings = run.findings();
  }

  Run inspect() {
    if (request.why) {
      List<Gate.Line> changes = Gate.changes(run);
      List<Study> studies = new ArrayList<>();
      run.admissible().forEach(evidence -> studies.addAll(study(evidence, changes)));
      findings = findings.withStudies(studies);
    }
    request.profilers.forEach(
        profiler -> run.admissible().forEach(evidence -> profile(evidence, profiler)));
    return run.with(findings, run.evidence(), true);
  }

  private List<Study> study(Evidence evidence, List<Gate.Line> changes) {
    Case on = evidence.on();
    if (on.series().singleShot()) {
      findings =
          findings.plusNote("--why leaves out single-shot benchmarks, which give too few samples.");
      return List.of();
    }
    List<Study> studies = new ArrayList<>();
    for (Subject subject : evidence.measured()) {
      if (changes.size() > FEW_CHANGES
          && changes.stream().anyMatch(line -> isUnchanged(line, on, subject))) {
        findings = findings.plusNote("--why leaves out what is shown to be within the threshold.");
        continue;
      }
      progress.advance(1, "%s, sampling %s".formatted(on.title(), subject.id()));
      try {
        studies.add(study(evidence, subject));
      } catch (Fork.Lost e) {
        warn("--why", on, subject, "under Flight Recorder it " + e.died.detail());
      } catch (RuntimeException e) {
        warn("--why", on, subject, String.valueOf(e.getMessage()));
      }
    }
    return studies;
  }

  private Study study(Evidence evidence, Subject subject) throws Fork.Lost {
    Case on = evidence.on();
    Inspectable launcher = launchers.apply(on);
    Function<List<String>, Sampler.Target> targets = flags -> launcher.target(on, subject, flags);
    Sampler.Target own = targets.apply(List.of());
    List<Path> otherBuild =
        Gate.otherBuild(evidence, subject)
            .map(other -> launcher.target(on, other, List.of()).classPath())
            .orElse(List.of());
    try (var code = new OwnCode(own.classPath(), own.entry(), otherBuild)) {
      return Attribution.of(
          on, subject.id(), Sampler.sample(targets, scratch.get(), request.minFork), code::fileOf);
    }
  }

  /** Nothing that goes wrong here may cost the user the race. */
  private void warn(String option, Case on, Subject subject, String cause) {
    findings =
        findings.plusNote(
            "Warning: %s has nothing for %s on %s: %s."
                .formatted(option, subject.id(), on.title(), cause));
  }

  private static boolean isUnchanged(Gate.Line line, Case on, Subject subject) {
    return line.on().equals(on)
        && line.change().id().equals(subject.name())
        && line.change().verdict() == Change.Kind.WITHIN;
  }

  private void profile(Evidence evidence, String profiler) {
    Case on = evidence.on();
    for (Subject subject : evidence.able()) {
      progress.advance(1, "%s, profiling %s".formatted(on.title(), subject.id()));
      try {
        String own =
            Profiler.withFolder(
                profiler,
                request.out,
                findings.profiles().size() + 1,
                on.title() + " " + subject.id());
        String text = Profiler.text(launchers.apply(on).profile(on, subject, own), request.timeout);
        findings = findings.plus(new Profile(on.title(), subject.id(), profiler, text));
      } catch (RuntimeException e) {
        warn("--prof " + profiler, on, subject, String.valueOf(e.getMessage()));
      }
    }
  }
}
