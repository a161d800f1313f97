package dev.bakeoff.core.internal.run.plan;

import org.jspecify.annotations.Nullable;

/** Which changes from an old build to a new one fail a gate. Each includes those before it. */
public enum Strictness {
  /** Changes are only reported. */
  NEVER,
  /** {@code --fail-above}: a slowdown that is shown. */
  FAIL_IF_SLOWER,
  /** {@code --fail-unresolved}: also one that is not excluded, or could not be looked for. */
  FAIL_IF_UNRESOLVED;

  public static Strictness of(@Nullable Double failAbove, boolean failUnresolved) {
    return failUnresolved ? FAIL_IF_UNRESOLVED : failAbove != null ? FAIL_IF_SLOWER : NEVER;
  }
}
