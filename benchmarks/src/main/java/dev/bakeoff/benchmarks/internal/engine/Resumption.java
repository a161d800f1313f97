package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.fork.Targets;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.RaceOptions;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Checkpoint;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts what a stopped run measured into the plan of one that goes on with it. */
final class Resumption {
  private record Key(Series series, @Nullable Long size, List<SubjectId> subjects) {
    static Key of(RaceCase raceCase) {
      return new Key(
          raceCase.series(),
          raceCase.size(),
          raceCase.subjects().stream().map(Subject::id).toList());
    }
  }

  private Resumption() {}

  /** What a later run must have in common with this one. */
  static Checkpoint checkpoint(
      Request request, HostProgram host, List<CaseEvidence> cases, Targets targets) {
    List<Path> code =
        cases.stream()
            .flatMap(
                one ->
                    one.withoutFailure().stream()
                        .map(subject -> targets.of(one.raceCase(), subject).classPath()))
            .distinct()
            .flatMap(classPath -> ClassPaths.withManifestEntries(classPath).stream())
            .distinct()
            // Of the kit's many jars, its own say which release it is.
            .filter(entry -> !host.kit().contains(entry) || ClassPaths.isHarness(entry))
            .toList();
    RaceOptions race = request.race();
    Path here = Path.of("").toAbsolutePath();
    return new Checkpoint(
        host.arguments(),
        here.toString(),
        Arrays.asList(
                request.calls(),
                race.rules(),
                race.minFork(),
                race.failUnresolved(),
                race.onlyChanged(),
                race.shard(),
                request.code().variants().stream().map(VariantOptions::jvmArgs).toList())
            .toString(),
        CodeChecksum.of(
            BuildClassPaths.concat(code, request.problems().inputs()),
            List.of(here, host.outputFolder())));
  }

  /**
   * The stopped run, ready to be raced on.
   *
   * @param planned the same command's plan, made just now
   */
  static Run of(Run stopped, Run planned, Launcher launcher) {
    Checkpoint then = requireNonNull(stopped.checkpoint());
    Checkpoint now = requireNonNull(planned.checkpoint());
    Map<Key, CaseEvidence> fresh = new LinkedHashMap<>();
    planned.evidence().forEach(evidence -> fresh.put(Key.of(evidence.raceCase()), evidence));
    if (!machine(stopped).equals(machine(planned))) {
      throw refusal(
          "the machine or the JVM has changed, from %s to %s"
              .formatted(stopped.environment().describe(), planned.environment().describe()));
    } else if (!then.code().equals(now.code())) {
      throw refusal("the code, its inputs or Bakeoff itself has changed");
    } else if (!then.options().equals(now.options())
        || !Set.copyOf(stopped.plan().cases().stream().map(Key::of).toList())
            .containsAll(fresh.keySet())) {
      throw refusal("its options or its cases were others; it was begun as " + stopped.command());
    }
    List<CaseEvidence> cases = new ArrayList<>();
    for (CaseEvidence saved : stopped.evidence()) {
      CaseEvidence again = fresh.get(Key.of(saved.raceCase()));
      for (CaseEvidence checked :
          again != null ? List.of(again) : addedSize(saved.raceCase(), planned, launcher)) {
        // A busy machine can cut a pool short, and times on other inputs cannot be mixed.
        cases.add(
            Objects.equals(checked.raceCase().pool(), saved.raceCase().pool()) ? saved : checked);
      }
    }
    return planned.with(stopped.findings().plus(planned.findings()), cases, false).with(then);
  }

  /** One that the race added near a crossover has to be cross-checked again too. */
  private static List<CaseEvidence> addedSize(RaceCase saved, Run planned, Launcher launcher) {
    RaceCase beside =
        planned.plan().cases().stream()
            .filter(
                one ->
                    one.series().equals(saved.series())
                        && !one.holdsBenchmarks()
                        && saved.size() != null)
            .findFirst()
            .orElseThrow(() -> refusal("it has " + saved.title() + ", which this command lacks"));
    return launcher
        .checkAt(beside.with(saved.subjects()), requireNonNull(saved.size()).intValue())
        .cases();
  }

  /** The memory that is reported moves a little from one boot to the next. */
  private static List<?> machine(Run run) {
    Environment e = run.environment();
    return Arrays.asList(e.os(), e.cpu(), e.cores(), e.jvm(), e.jvmArgs());
  }

  private static BadInputException refusal(String why) {
    return new BadInputException("cannot resume that run: " + why + ". Nothing of it was touched");
  }
}
