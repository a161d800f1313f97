package dev.bakeoff.benchmarks.internal.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls, and what it leaves behind. The agent's task and the program see it
 * from different class loaders, so it holds only the JDK's types.
 */
public final class Probes {
  /** Each instrumented method's class and signature, by its number. */
  public static final List<String[]> METHODS = Collections.synchronizedList(new ArrayList<>());

  public static final Set<String> LOADED = ConcurrentHashMap.newKeySet();

  /** By a method's number. */
  public static boolean[] ran = {};

  /** False once a class could not be instrumented. */
  public static volatile boolean complete = true;

  public static volatile @Nullable Consumer<Object[]> recorder;

  private Probes() {}

  public static void entered(int method) {
    ran[method] = true;
  }

  /** The recorded method begins by calling this, with its receiver and its arguments. */
  public static void called(Object[] call) {
    Consumer<Object[]> current = recorder;
    if (current != null) {
      current.accept(call);
    }
  }
}
