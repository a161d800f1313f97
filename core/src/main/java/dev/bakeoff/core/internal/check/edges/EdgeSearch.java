package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.Effects;
import dev.bakeoff.core.internal.check.answers.Thrown;
import dev.bakeoff.core.internal.check.edges.EdgeCases.Edge;
import dev.bakeoff.core.internal.check.edges.EdgeFinding.Force;
import dev.bakeoff.core.internal.check.edges.EdgeJudge.Patience;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.NumberedInput;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.SmallInputs;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.Novelty;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ContentHash;
import dev.bakeoff.core.results.Reason;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches for inputs on which a strategy differs from the reference: first among the problem's
 * own, then among all that its workloads could make, and then beyond. It runs in a traced JVM of
 * its own, and counts its effort in steps, so that what it finds depends on the seed and not on the
 * load.
 */
public final class EdgeSearch {
  /** The default effort: about a second. */
  private static final long STEPS = 750_000_000;

  /** The search's own work is counted as steps too: for an input, and for each of its parts. */
  private static final long STEPS_FOR_AN_INPUT = 30_000;

  private static final long STEPS_FOR_A_PART = 250;

  /**
   * The shares of the effort at which the problem's own inputs, and those within the workload, end.
   */
  private static final double OWN_SHARE = 0.09;

  private static final double WITHIN_SHARE = 0.25;
  private static final double BOUNDARY_SHARE = 0.3;

  /** For each strategy. Code that sleeps, or works in the JDK, takes time and few steps. */
  private static final long MAX_NANOS = 2_000_000_000;

  private static final int TIMED_INPUTS = 50;
  private static final int JQWIK_DRAWS = 200;

  /**
   * How often the reference may hang, in code whose steps are not counted, before the search is
   * given up.
   */
  public static final int MAX_HANGS = 5;

  /** The inputs are small, so a reference that takes this long there is taken to hang. */
  public static final Duration REFERENCE_LIMIT = Duration.ofMillis(400);

  /** A doubt is not worth the whole timeout. A rejection is. */
  private static final Duration STRATEGY_LIMIT = Duration.ofSeconds(2);

  /**
   * What to search for.
   *
   * @param effort a multiple of the default
   * @param hangs the numbers of the inputs on which an earlier JVM hung. The search begins again,
   *     and keeps away from their like.
   * @param only if not null, the one input to try
   * @param fatal if not null, how a strategy ended a JVM on that input, which is now only to be
   *     described
   */
  public record Request(
      double effort, List<Integer> hangs, @Nullable Recipe only, @Nullable CheckFailure fatal)
      implements Serializable {}

  /**
   * What a search tried, for another build to be held against.
   *
   * @param kept those on which the code did something new
   * @param cutShort whether the clock ended a part of it, so that another run may get further
   */
  public record Tried(List<Recipe> all, List<Recipe> kept, boolean cutShort)
      implements Serializable {
    public static final Tried NOTHING = new Tried(List.of(), List.of(), false);
  }

  private final ProblemDefinition problem;
  private final CheckPlan plan;
  private final Request request;
  private final UserCodeMonitor monitor;
  private final Consumer<EdgeFinding> onFinding;
  private final EdgeJudge judge;
  private final EdgeCases cases;
  private final RecipeChooser chooser;
  private final List<Recipe> tried = new ArrayList<>();
  private final List<Recipe> kept = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();

  /** Those that have no disagreement yet. */
  private final List<CheckedStrategy> open;

  /** Where code has few branches, or works in the JDK, only its answers tell inputs apart. */
  private final Set<Object> answerKinds = new HashSet<>();

  private final Set<String> doubted = new HashSet<>();
  private final long budget;
  private long spent;
  private boolean referenceIsEndless;
  private boolean cutShort;

  private EdgeSearch(
      ProblemDefinition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      Request request,
      UserCodeMonitor monitor,
      Consumer<EdgeFinding> onFinding) {
    this.problem = problem;
    this.plan = plan;
    this.request = request;
    this.monitor = monitor;
    this.onFinding = onFinding;
    this.judge = new EdgeJudge(problem, strategies, plan, monitor);
    this.cases = new EdgeCases(problem, plan.seed(), monitor);
    this.chooser = new RecipeChooser(problem, cases, monitor.tracer, plan.seed());
    this.open = new ArrayList<>(judge.panel.rivals());
    this.budget = (long) (STEPS * request.effort);
  }

  /**
   * Searches until its steps are spent, or every rival disagrees.
   *
   * @param onFinding may be told of one strategy again, with a finding that counts for more
   */
  public static Tried run(
      ProblemDefinition given,
      List<StrategyCode> strategies,
      CheckPlan plan,
      Request request,
      UserCodeMonitor monitor,
      Consumer<EdgeFinding> onFinding) {
    var search =
        new EdgeSearch(
            OperationSequence.asStateless(given),
            OperationSequence.asStateless(given, strategies),
            plan,
            request,
            monitor,
            onFinding);
    if (request.only != null && request.fatal != null) {
      search.describe(request.only, request.fatal);
      return Tried.NOTHING;
    } else if (request.only != null) {
      search.tryOnly(request.only);
      return Tried.NOTHING;
    }
    search.tryOwnInputs();
    if (!given.workloads().isEmpty() && plan.onlyWorkload() == null) {
      search.tryEdgeCases();
    }
    search.tryTimedInputs();
    return new Tried(search.tried, search.kept, search.cutShort);
  }

  /** How long a strategy may take on an input that the reference has answered. */
  public static Duration strategyLimit(boolean rejects, Duration timeout) {
    return rejects || timeout.compareTo(STRATEGY_LIMIT) < 0 ? timeout : STRATEGY_LIMIT;
  }

  private boolean goesOn(double share) {
    return (double) spent < share * (double) budget
        && !referenceIsEndless
        && (!open.isEmpty() || judge.panel.rivals().isEmpty())
        && hasTime(Math.max(share, WITHIN_SHARE) * request.effort);
  }

  private boolean hasTime(double share) {
    boolean has =
        (double) (monitor.strategyNanos - judge.nanosOfLongRuns)
            < share * MAX_NANOS * Math.max(2, judge.panel.all().size());
    cutShort |= !has;
    return has;
  }

  /**
   * The main check judges these too, but cannot count their steps, nor see the lines they reach.
   */
  private void tryOwnInputs() {
    var inputs = new SmallInputs(problem, plan.seed(), monitor);
    if (judge.panel.reference.takesAnySize()) {
      IntStream.range(0, problem.examples().size()).mapToObj(inputs::example).forEach(this::tryOwn);
      inputs.forEachDraw(
          0, drawn -> tryOwn(drawn) && drawn.number() < JQWIK_DRAWS && goesOn(OWN_SHARE / 2));
    }
    for (int i = 0; i < problem.workloads().size(); i++) {
      double share = OWN_SHARE * (i + 1) / problem.workloads().size();
      inputs.forEachOfWorkload(
          problem.workloads().get(i).name(),
          0,
          set -> judge.panel.runs(judge.panel.reference, set),
          input -> tryOwn(input) && goesOn(share));
    }
  }

  private boolean tryOwn(NumberedInput input) {
    InputOrigin origin = input.origin().with(Novelty.NONE);
    InputSet set = origin.set();
    charged(
        input.value(),
        () -> {
          EdgeJudge.Asked asked = judge.ask(input.value(), origin, true).orElse(null);
          if (asked == null) {
            judge.endlessReference(origin).ifPresent(this::endlessReference);
            return;
          }
          for (CheckedStrategy check : List.copyOf(open)) {
            if (!judge.wasStopped(check)
                && (set == null ? check.takesAnySize() : judge.panel.runs(check, set))) {
              judge
                  .judge(check, asked, Patience.OWN_INPUT)
                  .ifPresent(found -> report(check, found));
            }
          }
        });
    return !referenceIsEndless;
  }

  private void endlessReference(EdgeFinding found) {
    referenceIsEndless = true;
    onFinding.accept(found);
  }

  private void tryTimedInputs() {
    seen.clear();
    monitor.step = -1;
    monitor.limits = name -> null;
    monitor.tracer.beginTimedInputs();
    for (InputSet set : plan.timed()) {
      long end = spent + (long) (OWN_SHARE * STEPS) / plan.timed().size();
      IntPredicate goesOn =
          i ->
              (i == 0 || spent < end)
                  && !referenceIsEndless
                  && hasTime(request.effort + WITHIN_SHARE);
      if (set.file() == null) {
        for (int i = 0; i < TIMED_INPUTS && goesOn.test(i); i++) {
          set.tryToGenerate(problem, plan.seed(), i, monitor)
              .ifPresent(
                  input ->
                      charged(input, () -> judge.run(input, InputOrigin.of(input, set, null))));
        }
        continue;
      }
      List<?> records = monitor.runProblemCode("reading " + set, () -> set.read(problem));
      for (int i = 0; i < records.size() && goesOn.test(i); i++) {
        Object input = records.get(i);
        if (monitor.runProblemCode(".accepts", () -> problem.allows(input))) {
          tryOwn(new NumberedInput(i, input, InputOrigin.of(input, set, i + 1)));
        }
      }
    }
  }

  private void tryOnly(Recipe recipe) {
    // Whatever is built at a first call is built now, with time enough.
    cases
        .plain()
        .flatMap(plain -> judge.ask(plain.input(), plain.origin(), true))
        .ifPresent(asked -> open.forEach(check -> judge.judge(check, asked, Patience.OWN_INPUT)));
    beginEdgeCases();
    monitor.step = 0;
    monitor.recipe = recipe;
    cases.make(recipe).ifPresent(this::examine);
  }

  private void describe(Recipe recipe, CheckFailure fatal) {
    cases
        .make(recipe)
        .ifPresent(
            edge ->
                judge
                    .ask(edge.input(), edge.origin(), false)
                    .flatMap(asked -> judge.classify(fatal, asked.answer()))
                    .ifPresent(found -> onFinding.accept(withNovelty(found, edge, edge.input()))));
  }

  private void beginEdgeCases() {
    Duration patience = strategyLimit(problem.accepts() != null, plan.timeout());
    monitor.limits =
        name ->
            name == null
                ? STRATEGY_LIMIT
                : name.equals(problem.reference()) ? REFERENCE_LIMIT : patience;
  }

  private void tryEdgeCases() {
    beginEdgeCases();
    // The problem's own inputs have no recipes, and so cannot be built on.
    monitor.tracer.forgetPaths();
    while (goesOn(WITHIN_SHARE)) {
      tryEdge(chooser.within());
    }
    // Under .accepts a finding rejects, and its author may have left such lengths unsaid.
    if (problem.accepts() == null) {
      problem.workloads().stream()
          .map(ProblemDefinition.Generator::name)
          .filter(this::takesOtherLengths)
          .forEach(chooser.loose::add);
    }
    long onBoundaries = 0;
    for (long start = spent; goesOn(1); ) {
      long before = spent;
      boolean due =
          (double) onBoundaries <= BOUNDARY_SHARE / (1 - WITHIN_SHARE) * (double) (spent - start);
      Recipe atBoundary = due ? chooser.atBoundary().orElse(null) : null;
      tryEdge(atBoundary != null ? atBoundary : chooser.outside());
      onBoundaries += atBoundary == null ? 0 : spent - before;
    }
  }

  private boolean takesOtherLengths(String workload) {
    monitor.step++;
    List<Edge> shortened =
        goesOn(1) && !request.hangs.contains(monitor.step) ? cases.shortened(workload) : List.of();
    return !shortened.isEmpty()
        && shortened.stream()
            .allMatch(
                edge ->
                    judge
                        .ask(edge.input(), edge.origin(), false)
                        .filter(asked -> !(asked.answer().expected() instanceof Thrown))
                        .isPresent());
  }

  private void tryEdge(Recipe recipe) {
    monitor.step++;
    monitor.recipe = recipe;
    spent += STEPS_FOR_AN_INPUT / 2;
    long steps = monitor.tracer.steps();
    Edge edge = cases.make(recipe).orElse(null);
    spent += monitor.tracer.steps() - steps;
    if (edge != null && request.hangs.contains(monitor.step)) {
      cases.keepAwayFrom(edge);
    } else if (edge != null) {
      long before = spent;
      var unused = monitor.tracer.nextInput();
      int kinds = answerKinds.size();
      if (charged(edge.input(), () -> examine(edge))) {
        tried.add(recipe);
        Tracer.Path path = monitor.tracer.nextInput();
        if (path.isNew() || answerKinds.size() > kinds) {
          kept.add(recipe);
          chooser.keep(edge, spent - before, path.compared());
        }
      }
    }
  }

  /** Does this with an input that has not been tried yet, and returns whether it was one. */
  private boolean charged(Object input, Runnable work) {
    ContentHash.Digest digest =
        monitor.runProblemCode("reading an input", () -> ContentHash.digest(input));
    spent += STEPS_FOR_AN_INPUT / 2 + STEPS_FOR_A_PART * digest.parts();
    if (!seen.add(digest.hash())) {
      return false;
    }
    long before = monitor.tracer.steps() - judge.stepsOfLongRuns;
    // Each rival gets the same search, however many there are.
    int calls = Math.max(2, open.size() + 1);
    work.run();
    spent += 2 * (monitor.tracer.steps() - judge.stepsOfLongRuns - before) / calls;
    return true;
  }

  private void examine(Edge edge) {
    EdgeJudge.Asked asked = judge.ask(edge.input(), edge.origin(), false).orElse(null);
    if (asked == null) {
      return;
    }
    answerKinds.add(kindOf(Effects.returnedIn(asked.answer().expected())));
    for (CheckedStrategy check : List.copyOf(open)) {
      // One with sizes of its own gets only inputs whose size is known.
      if (judge.panel.runs(check, edge.from())
          && (check.takesAnySize() || cases.hasItsSize(edge))) {
        judge
            .judge(check, asked, patience())
            .filter(found -> found.force() != Force.ONLY_DOUBT || !doubted.contains(check.name()))
            .ifPresent(found -> confirm(check, edge, found));
      }
    }
  }

  /** The class of an exception, the sign and magnitude of a number, or the value of a flag. */
  private static Object kindOf(@Nullable Object answer) {
    if (answer instanceof Thrown thrown) {
      return thrown.exception().getClass();
    } else if (answer instanceof Number number && answer.getClass().getClassLoader() == null) {
      return List.of(
          Math.signum(number.doubleValue()), Math.getExponent((float) number.doubleValue()) / 2);
    }
    return answer instanceof Boolean ? answer : "other";
  }

  private Patience patience() {
    return request.only == null ? Patience.LONG_RUN_IF_NEEDED : Patience.LONG_RUN;
  }

  /** Tries it again on the largest structure, and shrinks it. */
  private void confirm(CheckedStrategy check, Edge first, EdgeFinding firstFound) {
    Edge edge = cases.onLargestStructure(first).orElse(first);
    EdgeFinding found =
        edge.equals(first)
            ? firstFound
            : again(check, edge.input(), edge.origin(), patience()).orElse(null);
    // One that has changed its input has spoiled it for any more questions.
    if (found == null
        || (found.failure().reason() != Reason.CHANGED_INPUT
            && !judge.isReliable(edge.input(), edge.origin()))) {
      return;
    }
    if (found.force() == Force.SLOW || (request.only == null && judge.wasStopped(check))) {
      report(check, new EdgeFinding(found.failure(), found.force(), edge.recipe()));
      return;
    }
    // It is reported before shrinking, which may run into a hang.
    report(check, withNovelty(found, edge, edge.input()));
    Reason reason = found.failure().reason();
    // One that needs a certain size would fail on smaller inputs for another reason.
    if (reason == Reason.INCONSISTENT
        || reason == Reason.TIMED_OUT
        || check.code.info().sizes().from() > 0) {
      return;
    }
    record Smaller(Object input, EdgeFinding found) {}
    var smallest = new AtomicReference<Smaller>();
    InputOrigin start = edge.origin();
    cases.shrink(
        edge,
        input -> {
          Optional<EdgeFinding> same =
              again(check, input, start.shrunkTo(input), Patience.SHORT_RUN)
                  .filter(
                      it ->
                          it.force() == found.force()
                              && isAsTelling(it.failure().reason(), reason));
          same.ifPresent(it -> smallest.set(new Smaller(input, it)));
          return same.isPresent();
        });
    Optional.ofNullable(smallest.get())
        .ifPresent(it -> onFinding.accept(withNovelty(it.found, edge, it.input)));
  }

  /**
   * What throws on a long input, as a sort with a broken comparator does, may be wrong on a short
   * one.
   */
  private static boolean isAsTelling(Reason now, Reason first) {
    return now == first || (first == Reason.THREW && now == Reason.WRONG_ANSWER);
  }

  private Optional<EdgeFinding> again(
      CheckedStrategy check, Object input, InputOrigin origin, Patience patience) {
    return judge.ask(input, origin, false).flatMap(asked -> judge.judge(check, asked, patience));
  }

  private EdgeFinding withNovelty(EdgeFinding found, Edge edge, Object input) {
    InputOrigin origin =
        requireNonNull(found.failure().origin()).with(cases.noveltyOf(edge, input));
    return new EdgeFinding(found.failure().on(origin), found.force());
  }

  /** After a mere doubt the search goes on, for a disagreement. */
  private void report(CheckedStrategy check, EdgeFinding found) {
    if (found.force() == Force.DISAGREEMENT || found.force() == Force.ENDLESS) {
      open.remove(check);
    } else if (found.force() == Force.ONLY_DOUBT && !doubted.add(check.name())) {
      return;
    }
    onFinding.accept(found);
  }
}
