package dev.bakeoff.core;

/**
 * Supplies a problem. Each child JVM creates the provider anew, so it needs a constructor without
 * arguments. List it in {@code META-INF/services} to make the problem known by its name.
 */
public interface ProblemProvider {
  /** Returns the problem. */
  Problem<?, ?> problem();
}
