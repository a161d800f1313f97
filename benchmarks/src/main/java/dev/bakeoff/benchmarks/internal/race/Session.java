package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** A request with its names resolved and its sources compiled, ready to be verified or raced. */
public final class Session implements AutoCloseable {
  private final Request request;
  private final Progress progress;
  private final List<Jvm> jvms;
  private final SourceCompiler compiler;
  private final List<Contest> contests;

  /**
   * @throws BadInputException if a name, a file or an option is wrong
   */
  public Session(Request request, Progress progress) {
    this.request = request;
    this.progress = progress;
    this.jvms = Jvm.find(request.jvms(), request.jvmArgs(), request.kit());
    this.compiler = Platforms.compilerFor(jvms);
    try {
      this.contests = Lineup.of(request, jvms, compiler);
    } catch (RuntimeException e) {
      compiler.close();
      throw e;
    }
  }

  public Findings verify() {
    return verify(new ArrayList<>());
  }

  private Findings verify(List<Track> tracks) {
    Findings findings = Findings.NONE;
    for (Contest contest : contests) {
      int entered = contest.competitors().size() + contest.unbuilt().size();
      progress.step("Cross-checking " + Words.count(entered, "strategy") + " of " + contest.name());
      Verifier.Verified verified = OldAnswers.check(contest, Verifier.verify(contest));
      findings = findings.plus(verified.findings());
      contest.sets().forEach(s -> Track.of(contest, s, verified.cleared()).ifPresent(tracks::add));
    }
    return findings;
  }

  /** Verifies, then races those that pass. {@code save} is given the run after every fork. */
  @SuppressWarnings("try") // The lock is held, not used.
  public Run compare(RaceOptions options, Consumer<Run> save) {
    options.profilers().forEach(Session::requireProfiler);
    try (var turn = new MachineLock(progress)) {
      String started = Instant.now().truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString();
      List<Track> tracks = new ArrayList<>();
      Findings findings = verify(tracks);
      var verified =
          new Run(
              Run.FORMAT_VERSION,
              Machine.describe(jvms),
              request.seed(),
              options.margin(),
              options.failAbove(),
              options.command(),
              started,
              false,
              findings,
              List.of());
      return new Race(verified, tracks, options, progress, save).run();
    }
  }

  private static void requireProfiler(String profiler) {
    String[] parts = profiler.split(":", 2);
    try {
      ProfilerFactory.getProfilerOrException(
          new ProfilerConfig(parts[0], parts.length > 1 ? parts[1] : ""));
    } catch (ProfilerException e) {
      throw new BadInputException(
          "--prof %s cannot be used: %s\nThese work anywhere: gc, stack, comp, cl, pauses, jfr"
              .formatted(profiler, e.getMessage()));
    }
  }

  @Override
  public void close() {
    compiler.close();
  }
}
