package dev.bakeoff.core;

import java.util.Random;

/**
 * Makes inputs of one kind, at any size.
 *
 * <p>All randomness must come from the given {@link Random}: each JVM in a race builds the inputs
 * again, and they have to be the ones that were checked.
 *
 * @param <I> the input
 */
@FunctionalInterface
public interface Workload<I> {
  /** Returns a new input. Throw for a size that is too small to make sense, and it is left out. */
  I generate(int size, Random random) throws Exception;

  /**
   * Makes inputs for a problem that has no size, such as Sudoku.
   *
   * @param <I> the input
   */
  @FunctionalInterface
  interface Fixed<I> {
    /** Returns a new input. */
    I generate(Random random) throws Exception;
  }
}
