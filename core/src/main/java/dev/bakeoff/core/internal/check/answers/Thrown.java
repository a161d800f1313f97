package dev.bakeoff.core.internal.check.answers;

import org.jspecify.annotations.Nullable;

/** The answer of a call that threw, in a problem with {@code .sameExceptions}. */
public record Thrown(Throwable exception) {
  /** An error, such as a stack overflow, tells of the JVM's limits and not of the input. */
  static boolean isAnswer(@Nullable Throwable thrown) {
    return thrown instanceof Exception || thrown instanceof AssertionError;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Thrown thrown && thrown.exception.getClass() == exception.getClass();
  }

  @Override
  public int hashCode() {
    return exception.getClass().hashCode();
  }
}
