package dev.bakeoff.core.internal.count;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.edges.EdgeCases;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.count.StepMeter.Uncounted;
import dev.bakeoff.core.internal.pattern.InputPattern;
import dev.bakeoff.core.internal.pattern.PartShape;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts the steps of one strategy, and searches for its worst case. It runs in a child JVM. */
public final class StepCounter {
  private static final int SAMPLE_SIZE = 24;
  private static final int SHOWN_SIZE = 8;

  /**
   * A find is raced where a call takes at most so many steps, at a size that recursion still bears.
   */
  private static final long RACED_STEPS = 5_000_000;

  private static final int MAX_RACED_SIZE = 2_048;
  private static final int TIMED_INPUTS = 4;
  private static final long TIMED_NANOS = 600_000_000;

  /**
   * What to count.
   *
   * @param sizes for each workload, those to count at beside the ones that settle the order
   * @param effort a multiple of the default steps
   */
  public record Request(Map<String, List<Integer>> sizes, boolean worst, double effort)
      implements Serializable {}

  private final StepMeter meter;
  private final ProblemDefinition problem;
  private final CheckPlan plan;

  public StepCounter(
      ProblemDefinition problem, StrategyCode strategy, CheckPlan plan, UserCodeMonitor monitor) {
    this.meter = new StepMeter(problem, strategy, plan.seed(), monitor);
    this.problem = problem;
    this.plan = plan;
  }

  /** Passes on the curve, and again with its worst case if that is asked for. */
  public void count(String workload, Request request, Consumer<StepCurve> onCurve) {
    var experiment = new DoublingExperiment(meter, workload, request.effort);
    List<StepCount> counts = experiment.run();
    var curve =
        new StepCurve(
            problem.name(),
            workload,
            meter.code.name(),
            meter.code.info().cost(),
            counts,
            experiment.at(request.sizes.getOrDefault(workload, List.of())),
            experiment.obstacle,
            experiment.cutShort,
            null);
    boolean declared = problem.workloads().stream().anyMatch(own -> own.name().equals(workload));
    onCurve.accept(curve);
    if (request.worst && declared && curve.obstacle() == null) {
      onCurve.accept(curve.with(searchWorst(curve, request.effort)));
    }
  }

  private WorstCase searchWorst(StepCurve usual, double effort) {
    // One operation has no shape. The draws of many have.
    Object sample =
        problem.isStateful()
            ? null
            : inputs(usual.workload(), SAMPLE_SIZE).map(inputs -> inputs.get(0)).orElse(null);
    var chooser = new PatternChooser(usual.workload(), sample, meter);
    var cases = new EdgeCases(problem, meter.seed, meter.monitor);
    var search =
        new PatternSearch(
            meter,
            usual,
            chooser,
            pattern -> pattern.parts().isEmpty() || isFair(pattern, cases),
            effort);
    var climb = new HillClimb(meter, usual);
    Optional<WorstCase.Find> find =
        search
            .run()
            .map(found -> find(found.pattern(), found.counts(), SHOWN_SIZE))
            .or(
                () ->
                    problem.isStateful()
                        ? Optional.empty()
                        : climb
                            .run(effort)
                            .map(
                                found ->
                                    find(
                                        found.pattern(),
                                        List.of(found.count()),
                                        (int) found.count().size())));
    return new WorstCase(search.patternsTried(), chooser.kinds(), climb.tried, find.orElse(null));
  }

  private Optional<List<Object>> inputs(String workload, int size) {
    try {
      return Optional.of(meter.inputs(new InputSet(workload, size, null), 0));
    } catch (Uncounted e) {
      return Optional.empty();
    }
  }

  /**
   * Whether a small input keeps what all of the workload's share, and gets the reference's answer.
   */
  private boolean isFair(InputPattern pattern, EdgeCases cases) {
    Object input =
        inputs(pattern.toString(), SAMPLE_SIZE / 2).map(inputs -> inputs.get(0)).orElse(null);
    UserCodeMonitor monitor = meter.monitor;
    monitor.maxSteps = name -> StepMeter.MAX_SETUP_STEPS;
    try {
      if (input == null || !cases.keepsRules(pattern.workload(), input)) {
        return false;
      }
      var examiner = new StrategyExaminer(problem, monitor);
      var reference =
          new CheckedStrategy(
              problem.strategy(problem.reference()), problem, monitor, plan.timeout());
      var origin =
          InputOrigin.of(input, new InputSet(pattern.toString(), SAMPLE_SIZE / 2, null), null);
      return examiner.examine(
              new CheckedStrategy(meter.code, problem, monitor, plan.timeout()),
              examiner.ask(reference, input, origin, false),
              false)
          == null;
    } catch (StrategyExaminer.ReferenceThrew | BadInputException e) {
      return false;
    } finally {
      var unused = monitor.tracer.takeOverrun();
    }
  }

  private WorstCase.Find find(InputPattern pattern, List<StepCount> counts, int shownSize) {
    // A text is shown at a size where its fragment comes more than once.
    int fragments =
        pattern.parts().values().stream()
            .filter(shape -> shape.kind() == PartShape.Kind.REPEAT)
            .mapToInt(shape -> 2 * String.join("", shape.details()).length())
            .max()
            .orElse(-1);
    int shown = fragments < 0 ? shownSize : Math.max(fragments, 3 * shownSize);
    String input =
        inputs(pattern.toString(), shown)
            .map(inputs -> ValuePrinter.show(problem.isStateful() ? inputs : inputs.get(0)))
            .orElse("");
    long size =
        counts.stream()
            .filter(
                count -> count.size() <= MAX_RACED_SIZE && StepMeter.total(count) <= RACED_STEPS)
            .mapToLong(StepCount::size)
            .max()
            .orElse(counts.get(0).size());
    return new WorstCase.Find(
        pattern.toString(), pattern.words(), input, counts, (int) size, null, null);
  }

  /** In a JVM without the agent, times a find and the workload's own inputs by turns. */
  public Optional<WorstCase.Timing> time(String workload, WorstCase.Find find) {
    List<InputSet> sets =
        Stream.of(find.workload(), workload)
            .map(name -> new InputSet(name, find.size(), null))
            .toList();
    try {
      List<List<Object>> inputs = new ArrayList<>();
      for (int i = 0; i < 2 * TIMED_INPUTS; i++) {
        inputs.add(meter.inputs(sets.get(i % 2), i / 2));
      }
      double[] best = new double[inputs.size()];
      Arrays.fill(best, Double.MAX_VALUE);
      long start = meter.monitor.now();
      for (int turn = 0;
          turn < 3 * best.length || meter.monitor.now() - start < TIMED_NANOS;
          turn++) {
        int i = turn % best.length;
        StepMeter.Cost cost = meter.cost(sets.get(i % 2), inputs.get(i), Tracer.UNLIMITED);
        best[i] = Math.min(best[i], (double) cost.nanos() / cost.calls());
      }
      IntToDoubleFunction mean =
          side ->
              IntStream.range(0, TIMED_INPUTS).mapToDouble(i -> best[2 * i + side]).sum()
                  / TIMED_INPUTS;
      return Optional.of(new WorstCase.Timing(mean.applyAsDouble(0), mean.applyAsDouble(1)));
    } catch (Uncounted e) {
      return Optional.empty();
    }
  }
}
