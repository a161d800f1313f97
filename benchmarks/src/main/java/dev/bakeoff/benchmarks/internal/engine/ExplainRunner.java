package dev.bakeoff.benchmarks.internal.engine;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.load.EntryFinder;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.plan.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Chooses the strategies and the input that {@code explain} shows, and has their calls recorded.
 */
record ExplainRunner(
    Lineup lineup, ProblemSelection selection, long seed, List<String> flags, Progress progress) {
  /**
   * Steps through one or two strategies on one input. They are not verified first: a wrong one is
   * worth watching.
   *
   * @param smallSize the size to use unless the user named one
   * @param record which input, from 1
   */
  List<StepRecording> record(int smallSize, int record, int maxSteps) {
    if (lineup.sets().stream().map(InputSet::file).filter(Objects::nonNull).distinct().count()
        > 1) {
      throw new BadInputException("a player shows one input, so --input must name one file");
    }
    InputSet first = lineup.sets().get(0);
    InputSet set =
        first.size() != null && selection.sizes().isEmpty() ? first.withSize(smallSize) : first;
    Map<String, List<Path>> entries = EntryFinder.find(selection.entries());
    List<String> order = List.of(String.join(",", selection.strategies()).split(",", -1));
    List<Subject> chosen =
        lineup.subjects().stream()
            .filter(subject -> lineup.errors(subject) == null)
            .sorted(
                Comparator.comparing((Subject s) -> order.indexOf(s.strategy()))
                    .thenComparing(s -> !entries.containsKey(s.strategy())))
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInputException(
          lineup.subjects().stream().map(lineup::errors).collect(Collectors.joining("\n")));
    } else if (chosen.size() > 2 && !selection.strategies().isEmpty()) {
      throw new BadInputException("a player shows one strategy or two, not " + chosen.size());
    }
    List<StepRecording> recordings = new ArrayList<>();
    for (Subject subject : chosen.subList(0, Math.min(2, chosen.size()))) {
      progress.step("Recording " + subject.id());
      LoadedProblem problem = lineup.problemOf(subject);

      List<String> classPath =
          problem.classPathOf(subject.strategy()).stream()
              .map(entry -> entry.toAbsolutePath().toString())
              .toList();
      var job =
          new Job.Step(problem.code(), subject.strategy(), set, seed, record, maxSteps, classPath);
      Event last =
          problem
              .start(job, List.of(subject.strategy()), flags)
              .finish(StepRecording.MAX_TIME.multipliedBy(2), event -> {});
      if (!(last instanceof Event.Stepped stepped)) {
        throw new BadInputException(
            subject.strategy() + " could not be recorded: it " + ((Event.Died) last).detail());
      }
      recordings.add(stepped.recording());
    }
    return recordings;
  }
}
