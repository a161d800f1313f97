package dev.bakeoff.core;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.problem.StrategyInfo;

/**
 * A strategy with its name and what is known about it. Immutable: each option returns a copy.
 *
 * @param <I> the input
 * @param <O> the answer
 */
public final class Contender<I, O> {
  private final StrategyCode code;

  private Contender(StrategyCode code) {
    this.code = code;
  }

  /** A strategy that is timed whole. */
  @SuppressWarnings("unchecked")
  public static <I, O> Contender<I, O> of(String name, Strategy<I, O> strategy) {
    return new Contender<>(
        StrategyCode.of(name, (Strategy<Object, Object>) requireNonNull(strategy)));
  }

  /** A strategy whose {@code prepare} step runs once for each input and is not timed. */
  @SuppressWarnings("unchecked")
  public static <P, I, O> Contender<I, O> prepared(
      String name, Strategy<I, P> prepare, PreparedStrategy<P, I, O> solve) {
    return new Contender<>(
        new StrategyCode(
            StrategyInfo.of(name, true),
            (Strategy<Object, Object>) requireNonNull(prepare),
            (PreparedStrategy<Object, Object, Object>) requireNonNull(solve)));
  }

  /**
   * A structure that lives from call to call. Each input is one operation on it. The reference must
   * be stateful too.
   *
   * @param create makes it for a size, which is 0 where the inputs have none; this is not timed
   * @param apply gives an answer that later operations do not change
   */
  @SuppressWarnings("unchecked")
  public static <S, I, O> Contender<I, O> stateful(
      String name, Strategy<Integer, S> create, PreparedStrategy<S, I, O> apply) {
    return new Contender<>(
        new StrategyCode(
            StrategyInfo.of(name, false).withState(true),
            (Strategy<Object, Object>) (Strategy<?, ?>) requireNonNull(create),
            (PreparedStrategy<Object, Object, Object>) requireNonNull(apply)));
  }

  /** The idea in one line, for {@code bakeoff list}. */
  public Contender<I, O> summary(String summary) {
    return with(code.info().withText(summary, code.info().cost()));
  }

  /** The claimed cost, such as {@code O(n log n)}. It is shown beside the measured growth. */
  public Contender<I, O> cost(String cost) {
    return with(code.info().withText(code.info().summary(), cost));
  }

  /** Leaves this strategy out unless it is asked for by name. */
  public Contender<I, O> onlyWhenNamed() {
    return with(code.info().asOptIn());
  }

  /**
   * A JDK module to add to the JVMs that run this strategy. The provider itself runs without it, so
   * the module's classes must not be touched before the first call.
   */
  public Contender<I, O> needsModule(String module) {
    return with(code.info().withModule(module));
  }

  /** Has this strategy checked and raced only at these sizes of a workload, both ends included. */
  public Contender<I, O> sizes(int from, int to) {
    return with(code.info().withSizes(new StrategyInfo.Sizes(from, to)));
  }

  private Contender<I, O> with(StrategyInfo info) {
    return new Contender<>(new StrategyCode(info, code.prepare(), code.solver()));
  }

  StrategyCode code() {
    return code;
  }
}
