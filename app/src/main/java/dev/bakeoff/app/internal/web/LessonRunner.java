package dev.bakeoff.app.internal.web;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.engine.Engine;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.text.Names;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/**
 * Runs built-in strategies for the lessons. A request chooses among them, and supplies only data.
 */
final class LessonRunner {
  private static final int MAX_INPUT_BYTES = 16 << 10;

  /** So many readers may wait for their turn, which is enough for a classroom. */
  private static final int MAX_WAITING = 40;

  /** Each takes a JVM or two for a second or so. */
  private final Semaphore runPermits = new Semaphore(2, true);

  List<StepRecording> record(String problem, String strategies, byte[] input) throws IOException {
    Names.find(
        "problem", problem, List.of("sudoku", "knights", "kings", "sorting"), Function.identity());
    if (input.length > MAX_INPUT_BYTES) {
      throw new BadInputException("an input to step through may be 16 KiB at most");
    }
    Path folder = Files.createTempDirectory("bakeoff-");
    Path file = folder.resolve("input");
    try {
      Files.write(file, input);
      return run(
          bakeoff(problem, Progress.SILENT).strategies(strategies).input(file),
          s -> s.record(0, 1, StepRecording.MAX_STEPS));
    } finally {
      Files.deleteIfExists(file);
      Files.delete(folder);
    }
  }

  /** Each counterexample to the textbook on the way to the smallest. */
  List<CheckFailure> shrinkingSteps(long seed) {
    List<CheckFailure> trail = new ArrayList<>();
    var listener =
        new Progress() {
          @Override
          public void failed(CheckFailure failure) {
            trail.add(failure);
          }
        };
    run(
        bakeoff("knights", listener).strategies("textbook").noEdgeSearch().seed(seed),
        Engine::verify);
    return trail;
  }

  private <T> T run(Bakeoff bakeoff, Function<Engine, T> job) {
    if (runPermits.getQueueLength() >= MAX_WAITING) {
      throw new HttpResponseException(
          429, "Too many readers are waiting already; try again in a minute.");
    }
    runPermits.acquireUninterruptibly();
    try (var engine = bakeoff.engine()) {
      return job.apply(engine);
    } finally {
      runPermits.release();
    }
  }

  private static Bakeoff bakeoff(String problem, Progress progress) {
    return Bakeoff.hostedBy(
        HostProgram.of(ClassPaths.visibleTo(LessonRunner.class), progress),
        List.of(problem),
        List.of(),
        List.of());
  }
}
