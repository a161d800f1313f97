package dev.bakeoff.core.internal.run.plan;

/**
 * Why a subject's time may leave out some of its work. Such a subject is never called the winner.
 */
public enum UntimedWork {
  /** Its answer does the work when it is read. */
  LAZY_VIEW,
  /** It is far quicker on inputs that it has met before, and a race repeats its inputs. */
  REMEMBERS_INPUTS
}
