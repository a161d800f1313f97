package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.StrategyCode;
import dev.bakeoff.core.internal.check.EdgeCases.Edge;
import dev.bakeoff.core.internal.edge.Mutator;
import dev.bakeoff.core.internal.structure.Fingerprint;
import dev.bakeoff.core.internal.structure.Printer;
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

  private final Definition problem;
  private final Watch watch;
  private final Panel panel;
  private final EdgeCases edges;

  /** Numbers beyond these have made someone hang, or come near to it. */
  private double least = Double.NEGATIVE_INFINITY;

  private double most = Double.POSITIVE_INFINITY;

  private EdgeSearch(
      Definition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      Watch watch,
      Consumer<Failure> found) {

    this.problem = problem;
    this.watch = watch;
    this.panel = new Panel(problem, strategies, plan, watch, found);
    this.edges = new EdgeCases(problem, plan.seed(), watch);
  }

  /**
   * Searches until its steps or its time are spent.
   *
   * @param found may be told of one strategy again, with a smaller input
   */
  public static void run(
      Definition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      Start start,
      Watch watch,
      Consumer<Failure> found) {
    var search =
        new EdgeSearch(Script.pure(problem), Script.pure(problem, strategies), plan, watch, found);
    search.warmUp();
    start.hangs().forEach(step -> search.edges.get(step).ifPresent(search::keepAwayFrom));
    Duration patience =
        problem.accepts() != null || plan.timeout().compareTo(STRATEGY_LIMIT) < 0
            ? plan.timeout()
            : STRATEGY_LIMIT;
    watch.limits =
        name -> name == null || name.equals(problem.reference()) ? REFERENCE_LIMIT : patience;
    long deadline = System.nanoTime() + MAX_NANOS;
    Set<Long> seen = new HashSet<>();
    for (int step = start.step();
        step < STEPS && System.nanoTime() < deadline && !search.panel.others().isEmpty();
        step++) {
      watch.step = step;
      int before = search.panel.others().size();
      long begun = System.nanoTime();
      search
          .edges
          .get(step)
          .filter(edge -> seen.add(Fingerprint.of(edge.input())) && search.isSafe(edge))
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
        new Origin(
            Printer.show(edge.input()), "the edge search, from " + edge.from(), edge.from(), null);
    Examiner.Question question;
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
    } catch (Examiner.NoAnswer | BadInputException | OutOfMemoryError e) {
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
    } catch (BadInputException | Panel.Spoiled e) {
      // The answers could not be judged, or this input is spoiled. The next is made anew.
    }
    if (watch.step >= 0 && panel.all().stream().anyMatch(check -> check.lastNanos > SLOW_NANOS)) {
      keepAwayFrom(edge);
      panel.all().forEach(check -> check.lastNanos = 0);
    }
  }

  /** One with sizes of its own gets only inputs whose size is known. */
  private boolean isMeantFor(StrategyCheck check, Edge edge) {
    return panel.runs(check, edge.from())
        && (check.takesAnySize() || edge.hasItsSize().getAsBoolean());
  }

  /** The largest number is the likeliest cause, or failing that a negative one. */
  private void keepAwayFrom(Edge edge) {
    var numbers = Mutator.numbers(edge.input());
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
    var numbers = Mutator.numbers(edge.input());
    return numbers.getMin() >= least && numbers.getMax() <= most;
  }
}
