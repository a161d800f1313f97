package dev.bakeoff.core;

/**
 * One way to solve a problem.
 *
 * <p>It should leave its input unchanged and keep no state between calls. The cross-check rejects
 * one that does otherwise, because its timings would not mean what they seem to.
 *
 * @param <I> the input
 * @param <O> the answer
 */
@FunctionalInterface
public interface Strategy<I, O> {
  /** Returns the answer for one input. */
  O solve(I input) throws Exception;
}
