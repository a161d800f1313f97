package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.bisect.Bisection;
import dev.bakeoff.benchmarks.internal.bisect.BisectionText;
import dev.bakeoff.benchmarks.internal.bisect.History;
import dev.bakeoff.benchmarks.internal.bisect.Step;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.stats.Ruling;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the first build that is slower than a good one, by a gate for each that it tries. */
public final class Bisector {
  /** The result, and the same in words. */
  public record Found(Bisection bisection, String text) {}

  private final Request request;
  private final HostProgram host;
  private final History history;
  private final BiConsumer<String, Run> onRace;

  /** The row that has regressed most in the bad build. The later gates race only that. */
  private BuildChanges.@Nullable Line sought;

  Bisector(Request request, HostProgram host, History history, BiConsumer<String, Run> onRace) {
    this.request = request;
    this.host = host;
    this.history = history;
    this.onRace = onRace;
  }

  Found run() {
    List<String> candidates = history.candidates();
    try (History.Build good = history.build(history.good())) {
      Step last = race(candidates.get(candidates.size() - 1), good);
      BuildChanges.Line row = requireNonNull(sought);
      double threshold =
          ruling(row).map(r -> r.contrast().threshold()).orElse(request.race().rules().threshold());
      Bisection result =
          Bisection.search(candidates, last, threshold, candidate -> raceOrSkip(candidate, good));
      String what =
          "a %s of more than %s"
                  .formatted(
                      seeksBytes() ? "rise in allocation" : "slowdown", Words.percent(threshold))
              + (last.verdict() == Step.Kind.GOOD
                  ? ""
                  : " in %s (%s)".formatted(row.change().id(), row.raceCase().title()));
      return new Found(result, BisectionText.of(result, history, what));
    }
  }

  private Step raceOrSkip(String candidate, History.Build good) {
    try {
      return race(candidate, good);
    } catch (BadInputException e) {
      host.progress().step("Skipping " + history.name(candidate));
      return Step.skipped(candidate, Words.cut(String.valueOf(e.getMessage()), 400));
    }
  }

  private Step race(String candidate, History.Build good) {
    host.progress().step("Trying " + history.describe(candidate));
    Run run;
    try (History.Build build = history.build(candidate);
        var engine = new Engine(gate(build, good), host)) {
      run = engine.compare(this::soughtPart);
    }
    onRace.accept(history.name(candidate), run);
    Report report = Report.of(run);
    BuildChanges.Line worst =
        report.outcome().changes().stream()
            .filter(BuildChanges.Line::isCompared)
            .max(
                Comparator.<BuildChanges.Line, Boolean>comparing(
                        line -> line.change().verdict() == Change.Kind.REGRESSED)
                    .thenComparing(line -> line.change().verdict() == Change.Kind.UNRESOLVED)
                    .thenComparing(
                        line -> requireNonNullElse(line.change().ratioLow(), Double.MAX_VALUE)))
            .orElseThrow(
                () ->
                    new BadInputException(
                        history.name(candidate)
                            + " cannot be compared with the good build. "
                            + TextReport.brief(report)));
    sought = requireNonNullElse(sought, worst);
    Ruling ruling = ruling(worst).orElse(null);
    return ruling == null
        ? new Step(candidate, Step.Kind.GOOD, null, null, null, null) // It runs the same code.
        : new Step(candidate, kind(ruling), ruling.ratio(), ruling.low(), ruling.high(), null);
  }

  private Request gate(History.Build build, History.Build good) {
    var code =
        new CodeOptions(
            List.of(build.problem()),
            List.of(ClassPaths.join(build.classPath())),
            history.deps(),
            request.code().variants(),
            new OldBuild.OnClassPath(good.asOldBuild()),
            request.code().methods());
    return request.with(code);
  }

  private CaseEvidence soughtPart(CaseEvidence evidence) {
    BuildChanges.Line row = sought;
    return evidence.keeping(
        subject ->
            row == null
                || (evidence.raceCase().title().equals(row.raceCase().title())
                    && subject.name().equals(row.change().id())));
  }

  private boolean seeksBytes() {
    return requireNonNull(sought).allocatesTooMuch();
  }

  private Optional<Ruling> ruling(BuildChanges.Line line) {
    return Optional.ofNullable(seeksBytes() ? line.allocation() : line.ruling());
  }

  private Step.Kind kind(Ruling ruling) {
    return switch (ruling.outcome()) {
      case SLOWER -> Step.Kind.BAD;
      case WITHIN, FASTER -> Step.Kind.GOOD;
      case UNRESOLVED -> lacksTheSlowdown(ruling) ? Step.Kind.GOOD : Step.Kind.UNRESOLVED;
    };
  }

  /**
   * It need not be shown within the threshold: it is estimated so, and its range lies below the bad
   * build's.
   */
  private boolean lacksTheSlowdown(Ruling ruling) {
    double badAtLeast = ruling(requireNonNull(sought)).map(Ruling::low).orElse(0.0);
    return !request.race().failUnresolved()
        && ruling.isOpen()
        && requireNonNullElse(ruling.ratio(), Double.MAX_VALUE) < 1 + ruling.contrast().threshold()
        && requireNonNullElse(ruling.high(), Double.MAX_VALUE) < badAtLeast;
  }
}
