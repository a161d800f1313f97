package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.record.Recorder;
import dev.bakeoff.benchmarks.internal.record.Recording;
import dev.bakeoff.benchmarks.internal.record.SourceFinder;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
      Verifier.Verified verified = OldAnswers.check(contest, Verifier.verify(contest, progress));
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
      String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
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

  /**
   * Steps through one or two strategies on one input. They are not verified first: a wrong one is
   * worth watching.
   *
   * @param smallSize the size to use unless the request names one
   */
  public List<Recording> record(int smallSize, int record, int maxSteps) {
    Contest contest = contests.get(0);
    InputSet first = contest.sets().get(0);
    InputSet set =
        first.size() != null && request.sizes().isEmpty()
            ? new InputSet(first.workload(), smallSize, null)
            : first;
    List<Competitor> chosen = new ArrayList<>(contest.competitors());
    List<String> order = List.of(String.join(",", request.strategies()).split(",", -1));
    chosen.sort(
        Comparator.comparing((Competitor c) -> order.indexOf(c.name()))
            .thenComparing(c -> c.source().classes() == null));
    if (chosen.isEmpty()) {
      throw new BadInputException(String.join("\n", contest.unbuilt().values()));
    } else if (chosen.size() > 2 && !request.strategies().isEmpty()) {
      throw new BadInputException("a player shows one strategy or two, not " + chosen.size());
    }
    List<Recording> recordings = new ArrayList<>();
    for (Competitor who : chosen.subList(0, Math.min(2, chosen.size()))) {
      progress.step("Recording " + who.id());
      Platform on = who.platform();
      List<Path> files = new ArrayList<>();
      Entries.find(request.entries()).stream()
          .filter(e -> e.name().equals(who.name()))
          .forEach(e -> files.addAll(e.sources()));
      if (contest.argument().endsWith(".java")) {
        files.add(Path.of(contest.argument()));
      }
      recordings.add(
          Recorder.record(
              on.jvm().command(on.classPath(), on.modules(Stream.of(who.info()))),
              new Job.Trace(on.outline().provider(), who.source(), set, request.seed(), record),
              new SourceFinder(files, on.classPath()),
              maxSteps));
    }
    return recordings;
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
