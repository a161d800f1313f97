package dev.bakeoff.benchmarks.internal.child.timing;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Finds out whether a fork that has fallen silent is in a set-up or a tear-down, and not in a timed
 * call.
 */
public final class FixtureLocator {
  private FixtureLocator() {}

  /** Such as "its set-up (Bench.load)"; null if no thread is in one. */
  public static @Nullable String current() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (int i = stack.length - 1; i > 0; i--) {
        String fixture = describe(stack[i], stack[i - 1]);
        if (fixture != null) {
          return fixture;
        }
      }
    }
    return null;
  }

  private static @Nullable String describe(StackTraceElement caller, StackTraceElement called) {
    String type = called.getClassName();
    String method = called.getMethodName();
    if (type.equals(StrategyFixture.class.getName())
        && List.of("<init>", "prepareFresh").contains(method)) {
      return "its set-up (making inputs and preparing for them)";
    } else if (!isGenerated(caller)
        || isGenerated(called)
        || type.startsWith("dev.bakeoff.benchmarks.")) {
      return null;
    }
    String name = type.substring(type.lastIndexOf('.') + 1) + "." + method;
    // A state's constructor is called <init>.
    return method.startsWith("<") || isAnnotated(called, Setup.class)
        ? "its set-up (" + name + ")"
        : isAnnotated(called, TearDown.class) ? "its tear-down (" + name + ")" : null;
  }

  private static boolean isGenerated(StackTraceElement frame) {
    return frame.getClassName().contains("generated.");
  }

  private static boolean isAnnotated(
      StackTraceElement frame, Class<? extends Annotation> annotation) {
    try {
      return Stream.of(
              Class.forName(frame.getClassName(), false, FixtureLocator.class.getClassLoader())
                  .getDeclaredMethods())
          .anyMatch(
              method ->
                  method.getName().equals(frame.getMethodName())
                      && method.isAnnotationPresent(annotation));
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
