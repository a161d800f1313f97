package dev.bakeoff.core.internal.check.edges;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.edges.EdgeCases.Edge;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.SearchTime;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.DistinctValues;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tries inputs that a workload would seldom or never make. Such inputs often make right code hang,
 * so this runs in a JVM of its own, which is ended and started again past the input that did it.
 */
public final class EdgeSearch {
  public static final long MAX_NANOS = Duration.ofSeconds(2).toNanos();

  /** How often the reference may hang before the search is given up. */
  public static final int MAX_HANGS = 5;

  /** The inputs are small, so a reference that takes this long is taken to hang. */
  public static final Duration REFERENCE_LIMIT = Duration.ofMillis(400);

  /** A doubt is not worth the whole timeout. A rejection is. */
  private static final Duration STRATEGY_LIMIT = Duration.ofSeconds(2);

  /** A call that takes this long has come near to hanging. */
  public static final long SLOW_NANOS = 50_000_000;

  /**
   * Where to go on.
   *
   * @param hangs the steps at which the reference hung
   */
  public record Start(int step, List<Integer> hangs) implements Serializable {
    public static final Start FIRST = new Start(0, List.of());
  }

  private final UserCodeMonitor monitor;
  private final StrategyPanel panel;
  private final EdgeCases edges;

  private EdgeSearch(
      ProblemDefinition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      UserCodeMonitor monitor,
      Consumer<CheckFailure> found) {

    this.monitor = monitor;
    this.panel = new StrategyPanel(problem, strategies, plan, monitor, found);
    this.edges = new EdgeCases(problem, plan.seed(), monitor);
  }

  /**
   * Searches until its steps or its time are spent.
   *
   * @param found may be told of one strategy again, with a smaller input
   */
  public static void run(
      ProblemDefinition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      Start start,
      UserCodeMonitor monitor,
      Consumer<CheckFailure> found) {
    var search =
        new EdgeSearch(
            OperationSequence.asStateless(problem),
            OperationSequence.asStateless(problem, strategies),
            plan,
            monitor,
            found);
    search.edges.forWarmingUp().forEach(search::examine);
    start.hangs().forEach(step -> search.edges.get(step).ifPresent(search.edges::keepAwayFrom));
    Duration patience = strategyLimit(problem.accepts() != null, plan.timeout());
    monitor.limits =
        name -> name == null || name.equals(problem.reference()) ? REFERENCE_LIMIT : patience;
    long deadline = monitor.now() + SearchTime.limit(MAX_NANOS);
    var seen = new DistinctValues();
    for (int step = start.step();
        step < EdgeCases.STEPS && monitor.now() < deadline && !search.panel.rivals().isEmpty();
        step++) {
      monitor.step = step;
      int before = search.panel.rivals().size();
      long begun = monitor.now();
      search
          .edges
          .get(step)
          .filter(edge -> seen.add(edge.input()) && search.edges.isSafe(edge))
          .ifPresent(search::examine);
      // Shrinking one strategy's input must not take the others' time.
      deadline += search.panel.rivals().size() < before ? monitor.now() - begun : 0;
    }
  }

  /** How long a strategy may take on an input that the reference has answered. */
  public static Duration strategyLimit(boolean rejects, Duration timeout) {
    return rejects || timeout.compareTo(STRATEGY_LIMIT) < 0 ? timeout : STRATEGY_LIMIT;
  }

  private void examine(Edge edge) {
    InputOrigin origin = edge.origin();
    StrategyExaminer.ReferenceAnswer referenceAnswer;
    try {
      Object milder = edges.barelyNegative(edge).orElse(null);
      if (milder != null) {
        var unused = panel.examiner.ask(panel.reference, milder, origin, false);
      }
      referenceAnswer = panel.examiner.ask(panel.reference, edge.input(), origin, true);
    } catch (StrategyExaminer.ReferenceThrew | BadInputException | OutOfMemoryError e) {
      return;
    }
    try {
      Edge roomy = edges.onLargestStructure(edge).orElse(null);
      if (roomy == null) {
        panel.examine(referenceAnswer, check -> isMeantFor(check, edge), true, edge.shrinking());
      } else if (panel.rivals().stream()
          .anyMatch(
              check ->
                  isMeantFor(check, edge)
                      && panel.examiner.examine(check, referenceAnswer, true) != null)) {
        examine(roomy);
      }
    } catch (BadInputException | StrategyPanel.InputsCorrupted e) {
      // The answers could not be judged, or this input is spoiled. The next is made anew.
    }
    if (monitor.step >= 0
        && panel.all().stream().anyMatch(check -> check.lastNanos > SearchTime.limit(SLOW_NANOS))) {
      edges.keepAwayFrom(edge);
      panel.all().forEach(check -> check.lastNanos = 0);
    }
  }

  /** One with sizes of its own gets only inputs whose size is known. */
  private boolean isMeantFor(CheckedStrategy check, Edge edge) {
    return panel.runs(check, edge.from())
        && (check.takesAnySize() || edge.hasItsSize().getAsBoolean());
  }
}
