package dev.bakeoff.benchmarks.internal.child.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.trace.MethodId;
import dev.bakeoff.benchmarks.internal.trace.Probes;
import dev.bakeoff.benchmarks.internal.wire.ReachedLines;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.mutation.Hint;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Probes} of this JVM, which has the agent. */
public final class ProbeTracer implements Tracer {
  private static final int MAX_COMPARED = 64;

  /** An instrumented method, whose probes have the numbers from this one on. */
  private record Traced(
      MethodId id, int firstProbe, List<Integer> lines, Set<Serializable> constants) {}

  private final NavigableMap<Integer, Traced> methods = new TreeMap<>();
  private final Map<String, BitSet> reached = new HashMap<>();
  private final Map<String, BitSet> reachedByTimed = new HashMap<>();

  /** For each probe, a bit for each power of two of the times that a call has passed it. */
  private final int[] counts = new int[Probes.hits.length];

  private final BitSet entered = new BitSet();
  private final Set<String> enteredTypes = new HashSet<>();
  private final Set<Serializable> known = new HashSet<>();
  private final List<Hint> constants = new ArrayList<>();
  private final BitSet comparisons = new BitSet();
  private boolean isNew;
  private boolean timed;

  private @Nullable String strategy;
  private int depth;
  private long steps;
  private LoopWatch watch = new LoopWatch(UNLIMITED);
  private @Nullable Overrun overrun;

  /** Nothing is seen in a JVM without the agent. */
  public static Tracer ofThisJvm() {
    if (Probes.hits.length == 0) {
      return Tracer.NONE;
    }
    var tracer = new ProbeTracer();
    Probes.atCheckpoint = tracer::checkpoint;
    return tracer;
  }

  private ProbeTracer() {}

  @Override
  public void begin(@Nullable String name, long maxSteps) {
    if (depth++ == 0) {
      strategy = name;
      watch = new LoopWatch(maxSteps);
      Probes.steps = 0;
      Probes.checkpoint = watch.nextCheckpoint();
      Probes.watched = Thread.currentThread();
    }
  }

  private void checkpoint() {
    if (!watch.isOver() && isInitialising()) {
      // A class whose initialiser was stopped could never be used again.
      steps += Probes.steps;
      Probes.steps = 0;
      watch = watch.again();
    } else if (watch.look()) {
      if (strategy != null && overrun == null) {
        int loop = watch.endlessLoop(probe -> methodOf(probe).firstProbe);
        overrun = new Overrun(loop < 0 ? null : place(loop));
      }
      throw new OutOfSteps();
    }
    Probes.checkpoint = watch.nextCheckpoint();
  }

  private static boolean isInitialising() {
    return StackWalker.getInstance()
        .walk(stack -> stack.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
  }

  private String place(int probe) {
    Traced method = methodOf(probe);
    String type = method.id.type().replace('/', '.');
    String file =
        StackWalker.getInstance()
            .walk(stack -> stack.filter(frame -> frame.getClassName().equals(type)).findFirst())
            .map(StackWalker.StackFrame::getFileName)
            .orElse(type);
    return file + ":" + method.lines.get(probe - method.firstProbe);
  }

  @Override
  public void end() {
    if (--depth > 0) {
      return;
    }
    Probes.watched = null;
    steps += Probes.steps;
    BitSet lines =
        strategy == null ? null : reached.computeIfAbsent(strategy, name -> new BitSet());
    BitSet timedLines =
        strategy == null || !timed
            ? null
            : reachedByTimed.computeIfAbsent(strategy, name -> new BitSet());
    for (int i = 0; i < Probes.touchedCount; i++) {
      int probe = Probes.touched[i];
      if (lines != null) {
        see(probe, lines, timedLines);
      }
      Probes.hits[probe] = 0;
    }
    Probes.touchedCount = 0;
    for (int probe = 0; Probes.anyElsewhere && probe < probeCount(); probe++) {
      // How often depends on the threads' timing, so it must not steer the search.
      if (Probes.passedElsewhere[probe]) {
        Stream.of(lines, timedLines).filter(Objects::nonNull).forEach(setting(probe));
        Probes.passedElsewhere[probe] = false;
      }
    }
    Probes.anyElsewhere = false;
  }

  private static Consumer<BitSet> setting(int probe) {
    return bits -> bits.set(probe);
  }

  private void see(int probe, BitSet lines, @Nullable BitSet timedLines) {
    lines.set(probe);
    if (timedLines != null) {
      timedLines.set(probe);
    }
    if (Probes.compares[probe]) {
      comparisons.set(probe);
      // A comparison that comes out equal is a threshold that was met.
      isNew |= mark(probe, Probes.left[probe] == Probes.right[probe] ? 1 : 2);
      return;
    } else if (counts[probe] == 0) {
      enter(methodOf(probe));
    }
    isNew |= mark(probe, Integer.highestOneBit(Math.min(Probes.hits[probe], 32)));
  }

  private boolean mark(int probe, int bit) {
    boolean first = (counts[probe] & bit) == 0;
    counts[probe] |= bit;
    return first;
  }

  /** The constants of a class's initialiser are those of its tables and patterns. */
  private void enter(Traced method) {
    if (!entered.get(method.firstProbe)) {
      entered.set(method.firstProbe);
      method.constants.stream()
          .filter(known::add)
          .forEach(value -> constants.add(new Hint(value, null)));
      if (enteredTypes.add(method.id.type())) {
        methods.values().stream()
            .filter(other -> other.id.equals(new MethodId(method.id.type(), "<clinit>()V")))
            .forEach(this::enter);
      }
    }
  }

  private Traced methodOf(int probe) {
    update();
    return requireNonNull(methods.floorEntry(probe)).getValue();
  }

  private int probeCount() {
    update();
    return methods.isEmpty() ? 0 : methods.lastKey() + methods.lastEntry().getValue().lines.size();
  }

  @SuppressWarnings("unchecked")
  private void update() {
    while (methods.size() < Probes.BRANCHING.size()) {
      List<Object> parts = Probes.BRANCHING.get(methods.size());
      var method =
          new Traced(
              new MethodId((String) parts.get(0), (String) parts.get(1)),
              (Integer) parts.get(2),
              (List<Integer>) parts.get(3),
              (Set<Serializable>) parts.get(4));
      methods.put(method.firstProbe, method);
    }
  }

  @Override
  public long steps() {
    return steps;
  }

  @Override
  public boolean hasOverrun() {
    return overrun != null;
  }

  @Override
  public @Nullable Overrun takeOverrun() {
    Overrun latest = overrun;
    overrun = null;
    return latest;
  }

  @Override
  public Tracer.Path nextInput() {
    Set<Hint> compared = new LinkedHashSet<>();
    // The latest classes to be loaded hold the code that is hardest to reach.
    for (int probe = comparisons.length() - 1;
        isNew && probe >= 0 && compared.size() < MAX_COMPARED;
        probe = comparisons.previousSetBit(probe - 1)) {
      long left = Probes.left[probe];
      long right = Probes.right[probe];
      if (left != right && (left | right) != 1) {
        compared.addAll(List.of(new Hint(right, left), new Hint(left, right)));
      }
    }
    var path = new Tracer.Path(isNew, List.copyOf(compared));
    isNew = false;
    comparisons.clear();
    return path;
  }

  @Override
  public void forgetPaths() {
    Arrays.fill(counts, 0);
  }

  @Override
  public List<Hint> constants() {
    return constants;
  }

  @Override
  public void beginTimedInputs() {
    timed = true;
  }

  /** By strategy. */
  Map<String, ReachedLines> reachedLines() {
    Map<String, ReachedLines> all = new HashMap<>();
    reached.forEach(
        (name, probes) ->
            all.put(
                name,
                new ReachedLines(
                    lines(probes),
                    lines(reachedByTimed.getOrDefault(name, new BitSet())),
                    new HashSet<>(Probes.UNTRACED))));
    return all;
  }

  private Map<MethodId, Set<Integer>> lines(BitSet probes) {
    Map<MethodId, Set<Integer>> lines = new LinkedHashMap<>();
    probes.stream()
        .forEach(
            probe -> {
              Traced method = methodOf(probe);
              lines
                  .computeIfAbsent(method.id, id -> new HashSet<>())
                  .add(method.lines.get(probe - method.firstProbe));
            });
    return lines;
  }
}
