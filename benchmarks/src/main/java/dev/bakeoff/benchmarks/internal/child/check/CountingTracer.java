package dev.bakeoff.benchmarks.internal.child.check;

import dev.bakeoff.benchmarks.internal.trace.Probes;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.mutation.Hint;
import java.io.Serializable;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Probes} of a JVM in which the agent counts steps. */
public final class CountingTracer implements Tracer {
  /** Code that is stopped in one of these leaves a class or a call site unusable. */
  private static final Set<String> UNSTOPPABLE =
      Set.of("<clinit>", "loadClass", "linkCallSite", "linkMethod");

  private static final long STEPS_TO_NEXT_LOOK = 100_000;

  private final Set<Hint> constants = new LinkedHashSet<>();
  private final BitSet read = new BitSet();
  private int depth;
  private long steps;
  private @Nullable Overrun overrun;

  private CountingTracer() {}

  public static Tracer ofThisJvm() {
    var tracer = new CountingTracer();
    Probes.atCheckpoint = tracer::stop;
    return tracer;
  }

  @Override
  public void begin(@Nullable String strategy, long maxSteps) {
    if (depth++ == 0) {
      Probes.steps = 0;
      Probes.checkpoint = maxSteps;
      Probes.watched = Thread.currentThread();
    }
  }

  private void stop() {
    Probes.watched = null;
    try {
      // Once it is being stopped, a look at every step of its handlers would be too slow.
      if (overrun == null
          && StackWalker.getInstance()
              .walk(
                  stack -> stack.anyMatch(frame -> UNSTOPPABLE.contains(frame.getMethodName())))) {
        Probes.checkpoint = Probes.steps + Math.max(STEPS_TO_NEXT_LOOK, Probes.steps);
        return;
      }
      overrun = new Overrun(null);
      throw new OutOfSteps();
    } finally {
      Probes.watched = Thread.currentThread();
    }
  }

  @Override
  public void end() {
    if (--depth == 0) {
      Probes.watched = null;
      steps += Probes.steps;
    }
  }

  @Override
  public long steps() {
    return steps;
  }

  @Override
  public @Nullable Overrun takeOverrun() {
    Overrun latest = overrun;
    overrun = null;
    return latest;
  }

  @Override
  public @Nullable String takeUncounted() {
    boolean elsewhere = Probes.anyElsewhere;
    Probes.anyElsewhere = false;
    return elsewhere
        ? "it works on other threads, whose steps are not counted"
        : Probes.UNTRACED.stream()
            .sorted()
            .findFirst()
            .map(type -> type.replace('/', '.') + " could not be instrumented")
            .orElse(null);
  }

  @Override
  public List<Hint> constants() {
    for (int method = 0; method < Probes.CONSTANTS.size(); method++) {
      if (Probes.ran[method] && !read.get(method)) {
        read.set(method);
        Probes.CONSTANTS
            .get(method)
            .forEach(value -> constants.add(new Hint((Serializable) value, null)));
      }
    }
    return List.copyOf(constants);
  }
}
