package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Has child JVMs run the edge search, one after another where an input brings one down. */
final class EdgeSearchRunner {
  /** Soon refuses an input that asks for a huge array. */
  private static final String SMALL_HEAP = "-Xmx256m";

  /** It would only take a core from the main check. */
  private static final String NO_OPTIMISER = "-XX:TieredStopAtLevel=1";

  /**
   * @param note says why the search was cut short, if it was
   */
  record Found(Map<String, CheckFailure> failures, @Nullable Note note) {}

  private EdgeSearchRunner() {}

  static Found search(LoadedProblem problem, List<String> strategies, CheckPlan plan) {
    String reference = problem.outline().reference();
    Map<String, CheckFailure> failures = new LinkedHashMap<>();
    List<String> left = new ArrayList<>(strategies);
    left.remove(reference);
    List<Integer> hangs = new ArrayList<>();
    int step = 0;
    List<String> flags = flags(problem);
    while (!left.isEmpty() && !problem.outline().workloads().isEmpty()) {
      var job =
          new Job.SearchEdges(
              new Job.Check(problem.code(), List.copyOf(left), plan),
              new EdgeSearch.Start(step, List.copyOf(hangs)));
      Event end;
      try {
        end =
            problem.check(
                job,
                left,
                flags,
                plan.timeout(),
                event -> {
                  if (event instanceof Event.Failed failed) {
                    failures.put(failed.failure().strategy(), failed.failure());
                  }
                });
      } catch (BadInputException e) {
        return new Found(failures, NoteKind.EDGE_SEARCH_FAILED.of(e.getMessage()));
      }
      left.removeAll(failures.keySet());
      if (!(end instanceof Event.Died died)) {
        break;
      }
      UserCodeMonitor.Activity during = died.during();
      String name = during == null ? null : during.strategy();
      boolean inRival = name != null && !name.equals(reference);
      if (during != null
          && inRival
          && died.cause() == Event.Cause.OUT_OF_MEMORY
          && flags.contains(SMALL_HEAP)) {
        // It is at fault only if it also runs out of the heap that the main check has.
        flags = List.of(NO_OPTIMISER);
        step = Math.max(step, during.step());
      } else if (during != null && name != null && inRival) {
        // Before the first step the inputs are plain ones, on which the main check judges it.
        if (left.remove(name) && during.step() >= 0) {
          failures.put(name, Rejections.failure(name, died));
        }
        step = Math.max(step, during.step());
      } else if (during == null || during.step() < 0 || hangs.size() == EdgeSearch.MAX_HANGS) {
        return new Found(
            failures,
            NoteKind.EDGE_SEARCH_CUT_SHORT.of(
                name == null ? "the problem's code" : "the reference",
                died.detail(),
                name == null || during == null
                    ? ""
                    : " on " + Words.cut(during.origin().text(), 60)));
      } else {
        hangs.add(during.step());
        step = during.step() + 1;
      }
    }
    return new Found(failures, null);
  }

  static List<String> flags(LoadedProblem problem) {
    boolean userSizesHeap = HeapFlags.bytes(problem.jvm().args(), 0) > 0;
    return userSizesHeap ? List.of(NO_OPTIMISER) : List.of(SMALL_HEAP, NO_OPTIMISER);
  }
}
