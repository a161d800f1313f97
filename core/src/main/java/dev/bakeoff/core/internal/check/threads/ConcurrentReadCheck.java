package dev.bakeoff.core.internal.check.threads;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.answers.AnswerComparator;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.InPlaceDetector;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.ValueChangeDetector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a stateless strategy gives the same answers on several threads at once as it does on
 * one.
 */
final class ConcurrentReadCheck {
  /** Few, so that threads often use the same prepared state at once. */
  private static final int INPUTS = 6;

  /**
   * What is prepared is made anew this often, since state that is filled on first use races only
   * then.
   */
  private static final long ROUND_NANOS = 10_000_000;

  private record KnownAnswer(
      Object input,
      InputOrigin origin,
      Reply answer,
      String shown,
      ValueChangeDetector answerBefore) {}

  private final ThreadCheck check;
  private final ProblemDefinition problem;
  private final boolean freshState;
  private final InPlaceDetector.Place nullResult;
  private volatile @Nullable CheckFailure found;

  ConcurrentReadCheck(ThreadCheck check, boolean freshState, InputSet first) {
    this.check = check;
    this.problem = check.problem;
    this.freshState = freshState;
    this.nullResult = new InPlaceDetector(problem, check.monitor).resultOf(check.code, first);
  }

  Optional<CheckFailure> run(List<CheckedPool> pools) {
    for (int i = 0; i < pools.size() && found == null; i++) {
      run(pools.get(i), ThreadCheck.OVERLAP_NANOS * (i + 1) / pools.size());
    }
    return Optional.ofNullable(found);
  }

  private void run(CheckedPool pool, long untilNanos) {
    long callNanos = requireNonNull(pool.footprints().get(check.code.name())).peakNanos();
    List<KnownAnswer> known =
        answerAlone(pool, callNanos < ThreadCheck.OVERLAP_NANOS / INPUTS ? INPUTS : 2, callNanos);
    var origin = new InputOrigin("several inputs at once", pool.set().toString(), pool.set(), null);
    do {
      long start = check.monitor.now();
      List<Reply> shared = new ArrayList<>();
      check.runOnThreads(
          1, origin, callNanos, unused -> known.forEach(one -> shared.add(prepare(one.input))));
      var started = new ThreadCheck.SpinBarrier();
      var running = new ThreadCheck.SpinBarrier();
      check.runOnThreads(
          check.threads,
          origin,
          callNanos,
          thread -> {
            if (thread < 2) {
              started.await(2);
              running.await(2);
            }
            call(known, shared);
          });
      check.addOverlap(start, 1 - running.misses());
    } while (found == null && !check.hasOverlappedFor(untilNanos));
    known.stream()
        .filter(one -> found == null && one.answerBefore.change() != null)
        .forEach(
            one ->
                found =
                    check.failure(
                        one.origin,
                        one.shown,
                        one.answer.show(),
                        "overwrote, on one thread, the answer that it had given on another"));
  }

  /**
   * Each answer comes from a thread of its own, since a strategy may rightly keep a buffer for each
   * thread.
   */
  private List<KnownAnswer> answerAlone(CheckedPool pool, int most, long callNanos) {
    InputSet set = pool.set();
    List<?> records =
        set.file() == null
            ? null
            : check.monitor.runProblemCode(set.toString(), () -> set.read(problem));
    List<KnownAnswer> known = new ArrayList<>();
    for (int i = 0; i < Math.min(most, pool.inputs()); i++) {
      int index = pool.placeOf(i);
      Object input =
          records == null
              ? check.monitor.runProblemCode(
                  set.toString(), () -> set.generate(problem, check.seed, index))
              : records.get(index);
      InputOrigin origin = InputOrigin.of(input, set, records == null ? null : index + 1);
      check.runOnThreads(
          1,
          origin,
          callNanos,
          unused -> {
            Reply answer = solve(prepare(input), input);
            known.add(
                new KnownAnswer(
                    input, origin, answer, answer.show(), ValueChangeDetector.of(answer.answer())));
          });
    }
    return known;
  }

  private void call(List<KnownAnswer> known, List<Reply> shared) {
    var comparator = new AnswerComparator(problem, new UserCodeMonitor());
    long deadline = check.monitor.now() + ROUND_NANOS;
    do {
      int i = ThreadLocalRandom.current().nextInt(known.size());
      KnownAnswer one = known.get(i);
      Reply reply = solve(freshState ? prepare(one.input) : shared.get(i), one.input);
      // An answer that another thread is changing may upset the comparison.
      if (!Boolean.TRUE.equals(
          ThreadCheck.attempt(() -> comparator.agrees(one.answer.answer(), reply)).answer())) {
        String what = reply.thrown() == null ? "gave another answer" : "threw " + reply.show();
        found =
            check.failure(
                one.origin,
                one.shown,
                reply.thrown() == null ? reply.show() : null,
                what + " when " + check.threads + " threads called it at once");
      }
    } while (found == null && check.monitor.now() < deadline);
  }

  private Reply prepare(Object input) {
    return ThreadCheck.attempt(() -> check.code.prepare().solve(problem.copyIfNeeded(input)));
  }

  @SuppressWarnings("NullAway") // What was prepared may be null, if the strategy says so.
  private Reply solve(Reply prepared, Object input) {
    return prepared.thrown() != null
        ? prepared
        : ThreadCheck.attempt(
            () -> {
              Object own = problem.copyIfNeeded(input);
              Object answer = check.code.solver().solve(prepared.answer(), own);
              return answer != null ? answer : nullResult.result(prepared.answer(), own);
            });
  }
}
