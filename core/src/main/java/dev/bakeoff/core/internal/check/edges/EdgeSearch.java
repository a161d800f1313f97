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
import dev.bakeoff.core.internal.mutation.InputMutator;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ContentHash;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.Serializable;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Tries inputs that a workload would seldom or never make. Such inputs often make right code hang,
 * so this runs in a JVM of its own, which is ended and started again past the input that did it.
 */
public final class EdgeSearch {
  private static final int STEPS = 4_500;
  private static final long MAX_NANOS = Duration.ofSeconds(2).toNanos();

  /** The inputs are small, so a reference that takes this long is taken to hang. */
  private static final Duration REFERENCE_LIMIT = Duration.ofMillis(400);

  /** A doubt is not worth the whole timeout. A rejection is. */
  private static final Duration STRATEGY_LIMIT = Duration.ofSeconds(2);

  private static final long SLOW_NANOS = 50_000_000;

  /**
   * Where to go on.
   *
   * @param hangs the steps at which the reference hung
   */
  public record Start(int step, List<Integer> hangs) implements Serializable {
    public static final Start FIRST = new Start(0, List.of());
  }

  private final ProblemDefinition problem;
  private final UserCodeMonitor monitor;
  private final StrategyPanel panel;
  private final EdgeCases edges;

  /** Numbers beyond these have made someone hang, or come near to it. */
  private double least = Double.NEGATIVE_INFINITY;

  private double most = Double.POSITIVE_INFINITY;

  private EdgeSearch(
      ProblemDefinition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      UserCodeMonitor monitor,
      Consumer<CheckFailure> found) {

    this.problem = problem;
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
    search.warmUp();
    start.hangs().forEach(step -> search.edges.get(step).ifPresent(search::keepAwayFrom));
    Duration patience =
        problem.accepts() != null || plan.timeout().compareTo(STRATEGY_LIMIT) < 0
            ? plan.timeout()
            : STRATEGY_LIMIT;
    monitor.limits =
        name -> name == null || name.equals(problem.reference()) ? REFERENCE_LIMIT : patience;
    long deadline = System.nanoTime() + MAX_NANOS;
    Set<Long> seen = new HashSet<>();
    for (int step = start.step();
        step < STEPS && System.nanoTime() < deadline && !search.panel.others().isEmpty();
        step++) {
      monitor.step = step;
      int before = search.panel.others().size();
      long begun = System.nanoTime();
      search
          .edges
          .get(step)
          .filter(edge -> seen.add(ContentHash.of(edge.input())) && search.isSafe(edge))
          .ifPresent(search::put);
      // Shrinking one strategy's input must not take the others' time.
      deadline += search.panel.others().size() < before ? System.nanoTime() - begun : 0;
    }
  }

  /** A first call may load classes and build tables for longer than an edge case is given. */
  private void warmUp() {
    for (int i = 0; i < 3; i++) {
      edges.plain(i).ifPresent(this::put);
    }
  }

  private void put(Edge edge) {
    var origin =
        new InputOrigin(
            ValuePrinter.show(edge.input()),
            "the edge search, from " + edge.from(),
            edge.from(),
            null);
    StrategyExaminer.ReferenceAnswer question;
    try {
      // A reference that refuses -1 takes no negative numbers, though overflow may let a huge one
      // slip through.
      Object milder =
          edge.mutated() && problem.accepts() == null
              ? edges.barelyNegative(edge).orElse(null)
              : null;
      if (milder != null) {
        var unused = panel.examiner.ask(panel.reference, milder, origin, false);
      }
      question = panel.examiner.ask(panel.reference, edge.input(), origin, true);
    } catch (StrategyExaminer.ReferenceThrew | BadInputException | OutOfMemoryError e) {
      return;
    }
    try {
      Edge roomy = edges.onLargestStructure(edge).orElse(null);
      if (roomy == null) {
        panel.examine(question, check -> isMeantFor(check, edge), true, edge.shrinking());
      } else if (panel.others().stream()
          .anyMatch(
              check ->
                  isMeantFor(check, edge)
                      && panel.examiner.examine(check, question, true) != null)) {
        put(roomy);
      }
    } catch (BadInputException | StrategyPanel.InputsCorrupted e) {
      // The answers could not be judged, or this input is spoiled. The next is made anew.
    }
    if (monitor.step >= 0 && panel.all().stream().anyMatch(check -> check.lastNanos > SLOW_NANOS)) {
      keepAwayFrom(edge);
      panel.all().forEach(check -> check.lastNanos = 0);
    }
  }

  /** One with sizes of its own gets only inputs whose size is known. */
  private boolean isMeantFor(CheckedStrategy check, Edge edge) {
    return panel.runs(check, edge.from())
        && (check.takesAnySize() || edge.hasItsSize().getAsBoolean());
  }

  /** The largest number is the likeliest cause, or failing that a negative one. */
  private void keepAwayFrom(Edge edge) {
    var numbers = InputMutator.numbers(edge.input());
    double largest = Math.max(numbers.getMax(), -numbers.getMin());
    if (numbers.getMin() < 0 && -numbers.getMin() >= numbers.getMax()) {
      least = Math.max(least, largest > 1e6 ? -1e4 : 0);
    } else if (largest > 20) {
      most = Math.min(most, largest > 1e6 ? 1e5 : Math.max(16, Math.sqrt(largest)));
    } else if (numbers.getMin() < 0) {
      least = 0;
    }
  }

  private boolean isSafe(Edge edge) {
    if (least == Double.NEGATIVE_INFINITY && most == Double.POSITIVE_INFINITY) {
      return true;
    }
    var numbers = InputMutator.numbers(edge.input());
    return numbers.getMin() >= least && numbers.getMax() <= most;
  }
}
