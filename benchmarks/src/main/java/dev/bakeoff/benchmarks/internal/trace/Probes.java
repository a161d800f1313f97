package dev.bakeoff.benchmarks.internal.trace;

import java.lang.reflect.Array;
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

  // Where branches are traced. A probe is a place in the code: a block, a comparison or a loop.

  /**
   * Of each instrumented method: a {@code List} of its class, its signature, its first probe, the
   * line of each of its probes, and its constants.
   */
  public static final List<List<Object>> BRANCHING =
      Collections.synchronizedList(new ArrayList<>());

  /** The classes that could not be instrumented. */
  public static final Set<String> UNTRACED = ConcurrentHashMap.newKeySet();

  /** The thread whose steps count; null between calls. */
  public static @Nullable Thread watched;

  /** How often each probe has been passed in this call, and which have. */
  public static int[] hits = {};

  public static int[] touched = {};
  public static int touchedCount;

  /** The probes that other threads have passed meanwhile. */
  public static boolean[] passedElsewhere = {};

  public static boolean anyElsewhere;

  /** The two sides of each comparison, as it was last made. */
  public static long[] left = {};

  public static long[] right = {};
  public static boolean[] compares = {};
  public static boolean[] loops = {};

  public static long steps;

  /** Is run at the first loop or call after so many steps, and may end the code by throwing. */
  public static @Nullable Runnable atCheckpoint;

  public static long checkpoint = Long.MAX_VALUE;

  // Where steps are counted, the JDK's too. The probes that follow must call nothing that counts.

  public static boolean counting;

  /** Those that each method mentions, by its number. */
  public static final List<Set<Object>> CONSTANTS = Collections.synchronizedList(new ArrayList<>());

  private Probes() {}

  public static void steps(int count) {
    if (Thread.currentThread() == watched) {
      add(count, checkpoint);
    } else if (watched != null) {
      anyElsewhere = true;
    }
  }

  /**
   * The JDK is stopped only if it does not soon return, since its shared state may be half changed.
   */
  public static void jdkSteps(int count) {
    if (Thread.currentThread() == watched) {
      add(count, checkpoint + (checkpoint >> 3));
    }
  }

  private static void add(int count, long limit) {
    steps += count > 0 ? count : 0;
    if (steps > limit && atCheckpoint != null) {
      atCheckpoint.run();
    }
  }

  /** Of a new array of several dimensions. */
  public static int cells(@Nullable Object array) {
    long length = array == null ? 0 : Array.getLength(array);
    long all = length * (length > 0 && array instanceof Object[] rows ? 1L + cells(rows[0]) : 1);
    return all > Integer.MAX_VALUE ? Integer.MAX_VALUE : (int) all;
  }

  public static void block(int probe) {
    if (Thread.currentThread() == watched) {
      steps++;
      if (hits[probe]++ == 0) {
        touched[touchedCount++] = probe;
      }
    } else if (watched != null) {
      passedElsewhere[probe] = true;
      anyElsewhere = true;
    }
  }

  /**
   * A method's entry, or a jump back. Only here may code be stopped: the handler that frees a lock
   * covers itself, and would never be left.
   */
  public static void turn(int probe) {
    block(probe);
    if (steps > checkpoint && Thread.currentThread() == watched && atCheckpoint != null) {
      atCheckpoint.run();
    }
  }

  /** A call into the JDK, whose steps are not counted. */
  public static void outside() {
    if (Thread.currentThread() == watched) {
      steps += 8;
    }
  }

  public static void compared(int first, int second, int probe) {
    compare((long) first, (long) second, probe);
  }

  /** Takes the place of the instruction that compares two longs. */
  public static int compare(long first, long second, int probe) {
    if (Thread.currentThread() == watched) {
      left[probe] = first;
      right[probe] = second;
      block(probe);
    }
    return Long.compare(first, second);
  }

  /** The same for doubles, with the answer for NaN. */
  public static int compare(double first, double second, int unordered, int probe) {
    compare((long) first, (long) second, probe);
    return first < second ? -1 : first > second ? 1 : first == second ? 0 : unordered;
  }

  public static void entered(int method) {
    ran[method] = true;
  }

  /** A JMH benchmark ends by calling this. */
  public static void returned(@Nullable Object value, String method, String descriptor) {
    called(new Object[] {method, descriptor, Collections.singletonList(value)});
  }

  /**
   * The recorded method begins by calling this, with its receiver and its arguments. For the step
   * player each line does.
   */
  public static void called(Object[] call) {
    Consumer<Object[]> current = recorder;
    if (current != null) {
      current.accept(call);
    }
  }
}
