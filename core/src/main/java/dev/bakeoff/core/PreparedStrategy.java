package dev.bakeoff.core;

/**
 * The timed half of a strategy whose set-up is not timed.
 *
 * @param <P> what the set-up built, such as a table
 * @param <I> the input
 * @param <O> the answer
 */
@FunctionalInterface
public interface PreparedStrategy<P, I, O> {
  /** Returns the answer for one input. It is called many times with the same {@code prepared}. */
  O solve(P prepared, I input) throws Exception;
}
