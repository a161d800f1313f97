package dev.bakeoff.benchmarks.internal.child.check;

import dev.bakeoff.benchmarks.internal.trace.Probes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Looks at the probes many times in the latter half of one call's steps, to tell an endless loop
 * from long work. In long work some comparison keeps meeting values that it has not met before.
 */
final class LoopWatch {
  /** So many show a repeat in a cycle of some thousand turns, by the birthday paradox. */
  private static final int MAX_LOOKS = 256;

  private static final int STEPS_FOR_A_LOOK = 250_000;

  /** Fewer turns than this in half of all the steps are of a loop around long work. */
  private static final int MIN_TURNS = 1_000;

  /** How often a probe had been passed, and the sides of its comparison. */
  private record Look(int hits, List<Long> sides) {}

  private final long maxSteps;
  private final int count;
  private final List<Map<Integer, Look>> looks = new ArrayList<>(0);

  LoopWatch(long maxSteps) {
    this.maxSteps = maxSteps;
    this.count = (int) Math.max(2, Math.min(MAX_LOOKS, maxSteps / STEPS_FOR_A_LOOK));
  }

  LoopWatch again() {
    return new LoopWatch(maxSteps);
  }

  /** They are spaced unevenly, or they would step through a cycle without ever meeting. */
  long nextCheckpoint() {
    long spacing = maxSteps / 2 / (count - 1);
    int next = Math.min(looks.size(), count - 1);
    return maxSteps / 2
        + spacing * next
        + (next == 0 ? 0 : new SplittableRandom(next).nextLong(1 + spacing / 2));
  }

  boolean isOver() {
    return looks.size() == count;
  }

  /** Returns whether the steps are spent. */
  boolean look() {
    if (!isOver()) {
      Map<Integer, Look> look = new TreeMap<>();
      for (int i = 0; i < Probes.touchedCount; i++) {
        int probe = Probes.touched[i];
        look.put(
            probe, new Look(Probes.hits[probe], List.of(Probes.left[probe], Probes.right[probe])));
      }
      looks.add(look);
    }
    return isOver();
  }

  /**
   * The probe of the outermost loop that turned all the while in one call of its method, or -1 if
   * there is none or the code is getting somewhere.
   *
   * @param entryOf gives the probe at the entry of a probe's method
   */
  int endlessLoop(IntUnaryOperator entryOf) {
    Set<Integer> probes = looks.get(0).keySet();
    return probes.stream().anyMatch(probe -> Probes.compares[probe] && movesOn(probe))
        ? -1
        : probes.stream()
            .filter(probe -> Probes.loops[probe] && passes(probe) >= MIN_TURNS)
            .filter(probe -> passes(entryOf.applyAsInt(probe)) == 0)
            .min(Comparator.comparingInt(this::passes))
            .orElse(-1);
  }

  /** Whether its values change, and never come back. */
  private boolean movesOn(int probe) {
    Set<List<Long>> met = new HashSet<>(Set.of(at(0, probe).sides));
    for (int i = 1; i < count; i++) {
      List<Long> sides = at(i, probe).sides;
      if (!sides.equals(at(i - 1, probe).sides) && !met.add(sides)) {
        return false;
      }
    }
    return met.size() > 1;
  }

  private int passes(int probe) {
    return at(count - 1, probe).hits - at(0, probe).hits;
  }

  private Look at(int look, int probe) {
    return looks.get(look).getOrDefault(probe, new Look(0, List.of()));
  }
}
