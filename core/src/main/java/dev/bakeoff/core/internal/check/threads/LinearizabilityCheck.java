package dev.bakeoff.core.internal.check.threads;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.SizeDriftDetector;
import dev.bakeoff.core.internal.check.answers.AnswerComparator;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a stateful strategy is linearizable. Threads each do a few operations on one
 * structure, many times over, and their answers must be those that the reference gives for some
 * interleaving.
 */
final class LinearizabilityCheck {
  /**
   * Small, so that operations often share a key. Some are sizes at which a hash table is about to
   * grow.
   */
  private static final int[] SIZES = {2, 1, 3, 12, 0, 4, 24, 6, 8, 48};

  private static final int REPEATS = 256;

  /** The number of scenarios to run with threads overlapping, unless they are very slow. */
  private static final int SCENARIOS = 400;

  private static final long MAX_MAKING_NANOS = 2_000_000;

  /**
   * The operations of one trial: {@code each} for every thread, followed by some that run
   * afterwards to inspect the structure.
   */
  private record Scenario(InputSet set, int threads, int each, List<Object> operations) {
    int size() {
      return requireNonNullElse(set.size(), 0);
    }

    int shared() {
      return threads * each;
    }

    /** Its operations, or their answers. */
    String show(List<?> parts) {
      var text = new StringJoiner("; ");
      for (int i = 0; i < threads; i++) {
        text.add(
            "thread "
                + (i + 1)
                + ": "
                + ValuePrinter.show(parts.subList(i * each, (i + 1) * each)));
      }
      return text.add("then " + ValuePrinter.show(parts.subList(shared(), parts.size())))
          .toString();
    }
  }

  /**
   * What came of a scenario.
   *
   * @param items what a collection or a map then says of its size, which shows a lost update that
   *     no answer does
   */
  private record Result(List<@Nullable Object> answers, long items) {}

  private final ThreadCheck check;
  private final ProblemDefinition problem;
  private final StrategyCode reference;
  private final AnswerComparator comparator;
  private final Random random;
  private final Map<InputSet, List<?>> operations = new HashMap<>();
  private double scenarios;

  LinearizabilityCheck(ThreadCheck check) {
    this.check = check;
    this.problem = check.problem;
    this.reference = problem.strategy(problem.reference());
    this.comparator = new AnswerComparator(problem, check.monitor);
    this.random = new Random(check.seed);
  }

  Optional<CheckFailure> run(List<CheckedPool> pools) {
    boolean tried = false;
    for (int number = 0;
        tried
            ? !check.hasOverlappedFor((scenarios < SCENARIOS ? 5 : 1) * ThreadCheck.OVERLAP_NANOS)
            : number < 1_000;
        number++) {
      Scenario scenario = scenario(pools.get(number % pools.size()).set(), number / pools.size());
      List<Result> allowed = sequentialResults(scenario);
      Optional<CheckFailure> failure =
          allowed.isEmpty() ? Optional.empty() : findViolation(scenario, allowed);
      if (failure.isPresent()) {
        return failure;
      }
      tried |= !allowed.isEmpty();
    }
    if (!tried) {
      throw UserCodeMonitor.problemFault(
          "the reference throws whenever operations come in another order, so nothing can be said of threads");
    }
    return Optional.empty();
  }

  /**
   * Its operations are drawn from only a few, so that threads do the same one even where keys are
   * many.
   */
  private Scenario scenario(InputSet timed, int number) {
    InputSet set = smaller(timed, SIZES[number % SIZES.length]);
    List<?> all = operations(set);
    List<Object> few = new ArrayList<>();
    for (int left = 2 + random.nextInt(4); left > 0; left--) {
      few.add(all.get(random.nextInt(all.size())));
    }
    int threads = check.threads > 2 && check.cores > 2 ? 2 + number % 2 : 2;
    int each = 1 + random.nextInt(threads == 2 ? 3 : 2);
    List<Object> chosen = new ArrayList<>();
    while (chosen.size() < threads * each) {
      chosen.add(few.get(random.nextInt(few.size())));
    }
    chosen.addAll(few);
    return new Scenario(set, threads, each, chosen);
  }

  private InputSet smaller(InputSet timed, int above) {
    if (timed.size() == null) {
      return timed;
    }
    int from = Math.max(reference.info().sizes().from(), check.code.info().sizes().from());
    var set = timed.withSize((int) Math.min(timed.size(), (long) from + above));
    return Stream.of(set, timed.withSize(Math.min(timed.size(), from + 16)))
        .filter(small -> !operations(small).isEmpty())
        .findFirst()
        .orElse(timed);
  }

  /** None where the workload cannot make the size. */
  private List<?> operations(InputSet set) {
    return operations.computeIfAbsent(
        set,
        unused ->
            ThreadCheck.attempt(() -> set.operations(problem, check.seed, 256)).answer()
                    instanceof List<?> made
                ? made
                : List.of());
  }

  /**
   * The result of each interleaving, run on one thread. Empty if any throws, as a pop from an empty
   * stack may.
   */
  private List<Result> sequentialResults(Scenario scenario) {
    List<int[]> orders = new ArrayList<>();
    interleave(scenario, new int[scenario.threads], new int[scenario.shared()], 0, orders);
    List<Result> allowed = new ArrayList<>();
    for (int[] order : orders) {
      Reply both =
          check.monitor.runProblemCode(
              "the reference",
              () ->
                  ThreadCheck.attempt(
                      () ->
                          new Result(
                              inOrder(reference, scenario, order).answers,
                              inOrder(check.code, scenario, order).items)));
      if (!(both.answer() instanceof Result result)) {
        return List.of();
      }
      allowed.add(result);
    }
    return allowed;
  }

  private static void interleave(
      Scenario scenario, int[] done, int[] order, int length, List<int[]> orders) {
    if (length == order.length) {
      orders.add(order.clone());
    }
    for (int thread = 0; thread < done.length; thread++) {
      if (done[thread] < scenario.each) {
        order[length] = thread * scenario.each + done[thread]++;
        interleave(scenario, done, order, length + 1, orders);
        done[thread]--;
      }
    }
  }

  private Result inOrder(StrategyCode code, Scenario scenario, int[] order) throws Exception {
    Object state = code.prepare().solve(scenario.size());
    @Nullable Object[] answers = new Object[scenario.operations.size()];
    for (int i : order) {
      answers[i] = apply(code, state, scenario, i);
    }
    return finish(code, state, scenario, answers);
  }

  private Result finish(
      StrategyCode code, Object state, Scenario scenario, @Nullable Object[] answers)
      throws Exception {
    for (int i = scenario.shared(); i < answers.length; i++) {
      answers[i] = apply(code, state, scenario, i);
    }
    return new Result(Arrays.asList(answers), SizeDriftDetector.items(state));
  }

  private Object apply(StrategyCode code, Object state, Scenario scenario, int index)
      throws Exception {
    return code.solver().solve(state, problem.copyIfNeeded(scenario.operations.get(index)));
  }

  private Optional<CheckFailure> findViolation(Scenario scenario, List<Result> allowed) {
    var origin =
        new InputOrigin(
            scenario.show(scenario.operations), scenario.set.toString(), scenario.set, null);
    for (Reply reply : runConcurrently(scenario, origin)) {
      if (!(reply.answer() instanceof Result result)) {
        return Optional.of(
            check.failure(origin, null, null, "threw " + reply.show() + " when threads shared it"));
      }
      List<Result> alike = allowed.stream().filter(one -> agree(one, result)).toList();
      if (alike.isEmpty()) {
        return Optional.of(
            check.failure(
                origin,
                "for example " + scenario.show(allowed.get(0).answers),
                scenario.show(result.answers),
                "gave answers that no order of these operations explains"));
      } else if (alike.stream().noneMatch(one -> one.items == result.items)) {
        return Optional.of(
            check.failure(
                origin,
                "a size() of " + alike.get(0).items,
                "a size() of " + result.items,
                "was left with a size that no order of these operations explains"));
      }
    }
    return Optional.empty();
  }

  private boolean agree(Result expected, Result actual) {
    for (int i = 0; i < expected.answers.size(); i++) {
      if (!comparator.answersAgree(expected.answers.get(i), actual.answers.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** A result, or what was thrown, for each of many structures. */
  private List<Reply> runConcurrently(Scenario scenario, InputOrigin origin) {
    long start = check.monitor.now();
    List<Object> states = new ArrayList<>();
    while (states.size() < 4
        || (states.size() < REPEATS && check.monitor.now() - start < MAX_MAKING_NANOS)) {
      states.add(
          check.monitor.runProblemCode(
              check.code.name(), () -> check.code.prepare().solve(scenario.size())));
    }
    @Nullable Object[][] answers = new Object[states.size()][scenario.operations.size()];
    @Nullable Reply[] replies = new Reply[states.size()];
    var line = new ThreadCheck.SpinBarrier();
    long making = check.monitor.now() - start;
    check.runOnThreads(
        scenario.threads,
        origin,
        making,
        thread -> {
          for (int run = 0; run < replies.length; run++) {
            line.await((run + 1) * scenario.threads);
            try {
              for (int i = thread * scenario.each; i < (thread + 1) * scenario.each; i++) {
                answers[run][i] = apply(check.code, states.get(run), scenario, i);
              }
            } catch (Exception | AssertionError | StackOverflowError e) {
              replies[run] = new Reply(null, e);
            }
          }
        });
    List<Reply> all = new ArrayList<>();
    check.runOnThreads(
        1,
        origin,
        making,
        unused ->
            IntStream.range(0, replies.length)
                .forEach(
                    run ->
                        all.add(
                            requireNonNullElseGet(
                                replies[run],
                                () ->
                                    ThreadCheck.attempt(
                                        () ->
                                            finish(
                                                check.code,
                                                states.get(run),
                                                scenario,
                                                answers[run]))))));
    double share = Math.max(0, 1 - (double) (line.misses() - 1) / replies.length);
    // A wait for a core takes far longer than a meeting, so time counts only where there were few.
    check.addOverlap(start, Math.pow(Math.min(1, share), 8));
    scenarios += Math.min(1, share);
    return all;
  }
}
