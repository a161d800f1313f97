package dev.bakeoff.benchmarks.internal.calls;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.Blackhole;

/** Lets a timed fork take a number that a method returns without a box around it. */
public final class AnswerSink {
  private static boolean timed;

  private AnswerSink() {}

  /** A timed fork calls this before it loads the problem. */
  public static void open() {
    timed = true;
  }

  /** Null in a JVM that reads the answers. */
  public static @Nullable Blackhole blackhole() {
    return timed
        ? new Blackhole(
            "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous.")
        : null;
  }
}
