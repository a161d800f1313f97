package dev.bakeoff.benchmarks.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.ReachedLines;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.edges.EdgeFinding;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.edges.Recipe;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has traced JVMs run the edge search, one after another where an input brings one down. */
final class EdgeSearchRunner {
  /** Soon refuses an input that asks for a huge array. */
  private static final String SMALL_HEAP = "-Xmx256m";

  private final CheckContext context;
  private final LoadedProblem problem;
  private final CheckPlan plan;
  private final boolean keepsRecipes;
  private final Consumer<CheckFailure> onEndless;

  /** By strategy. */
  final Map<String, EdgeFinding> findings = new LinkedHashMap<>();

  /** By strategy, an input on which it ran out of steps. */
  private final Map<String, Recipe> slow = new LinkedHashMap<>();

  final Map<String, ReachedLines> reached = new HashMap<>();
  final List<Note> notes = new ArrayList<>();
  EdgeSearch.Tried tried = EdgeSearch.Tried.NOTHING;

  /**
   * Prepares a search.
   *
   * @param onEndless is told at once of a loop that the main check would wait on
   */
  EdgeSearchRunner(
      CheckContext context,
      LoadedProblem problem,
      CheckPlan plan,
      boolean keepsRecipes,
      Consumer<CheckFailure> onEndless) {
    this.context = context;
    this.problem = problem;
    this.plan = plan;
    this.keepsRecipes = keepsRecipes;
    this.onEndless = onEndless;
  }

  void search(List<String> strategies) {
    try {
      search(strategies, null, flags(context, problem));
      for (EdgeFinding finding : List.copyOf(findings.values())) {
        if (finding.unconfirmed() != null) {
          findings.remove(finding.failure().strategy());
          search(
              List.of(finding.failure().strategy()),
              finding.unconfirmed(),
              flags(context, problem));
        }
      }
      slow.forEach(
          (strategy, input) -> {
            if (!hasDisagreement(strategy)) {
              search(List.of(strategy), input, new ArrayList<>());
            }
          });
    } catch (BadInputException e) {
      findings.values().removeIf(finding -> finding.unconfirmed() != null);
      notes.add(NoteKind.EDGE_SEARCH_FAILED.of(e.getMessage()));
    }
  }

  private void search(List<String> strategies, @Nullable Recipe only, List<String> flags) {
    String reference = problem.outline().reference();
    List<String> left = new ArrayList<>(strategies);
    List<Integer> hangs = new ArrayList<>();
    while (true) {
      var job =
          new Job.SearchEdges(
              new Job.Check(problem.code(), List.copyOf(left), plan),
              new EdgeSearch.Request(context.calls().effort(), List.copyOf(hangs), only, null),
              keepsRecipes);
      Event end = problem.check(job, left, flags, plan.timeout(), this::see);
      if (end instanceof Event.SearchedEdges searched) {
        if (only == null) {
          tried = searched.tried();
          reached.putAll(searched.reached());
          if (tried.cutShort()) {
            notes.add(NoteKind.EDGE_SEARCH_TIMED.of());
          }
        }
        return;
      }
      var died = (Event.Died) end;
      UserCodeMonitor.Activity during = died.during();
      String name = during == null ? null : during.strategy();
      if (during != null && name != null && !name.equals(reference)) {
        if (died.cause() == Event.Cause.OUT_OF_MEMORY && flags.remove(SMALL_HEAP)) {
          continue; // It is at fault only if it also runs out of the heap that the main check has.
        }
        left.remove(name);
        // Outside the edge cases the inputs are plain ones, on which the main check judges it.
        if (during.step() >= 0 && !hasDisagreement(name)) {
          describe(Rejections.failure(name, died), (Recipe) during.recipe());
        }
        if (left.stream().allMatch(reference::equals)) {
          return;
        }
      } else if (during == null
          || during.step() < 0
          || hangs.size() == EdgeSearch.MAX_HANGS
          || only != null) {
        notes.add(
            NoteKind.EDGE_SEARCH_CUT_SHORT.of(
                name == null ? "the problem's code" : "the reference",
                died.detail(),
                name == null || during == null
                    ? ""
                    : " on " + Words.cut(during.origin().text(), 60)));
        return;
      } else {
        hangs.add(during.step());
      }
    }
  }

  /** Only a JVM can tell what sets the input apart, and whether the problem leaves it open. */
  private void describe(CheckFailure fatal, @Nullable Recipe input) {
    String name = fatal.strategy();
    findings.put(name, new EdgeFinding(fatal, EdgeFinding.Force.ONLY_DOUBT, null));
    var job =
        new Job.SearchEdges(
            new Job.Check(problem.code(), List.of(name), plan),
            new EdgeSearch.Request(0, List.of(), requireNonNull(input), fatal),
            false);
    Event unused =
        problem.check(job, List.of(name), flags(context, problem), plan.timeout(), this::see);
  }

  private void see(Event event) {
    if (event instanceof Event.Found found && found.finding().force() == EdgeFinding.Force.SLOW) {
      slow.put(found.finding().failure().strategy(), requireNonNull(found.finding().unconfirmed()));
    } else if (event instanceof Event.Found found) {
      findings.put(found.finding().failure().strategy(), found.finding());
      if (found.finding().force() == EdgeFinding.Force.ENDLESS) {
        onEndless.accept(found.finding().failure());
      }
    }
  }

  private boolean hasDisagreement(String strategy) {
    return findings.containsKey(strategy)
        && findings.get(strategy).force() != EdgeFinding.Force.ONLY_DOUBT;
  }

  /** Those of a traced JVM. */
  static List<String> flags(CheckContext context, LoadedProblem problem) {
    List<String> flags = new ArrayList<>(context.agentFlags().get());
    if (HeapFlags.bytes(problem.jvm().args(), 0) <= 0) {
      flags.add(SMALL_HEAP);
    }
    return flags;
  }
}
