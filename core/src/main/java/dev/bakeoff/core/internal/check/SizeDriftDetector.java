package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether structures keep their size when the same operations come round again and again,
 * as they do in a race.
 */
public final class SizeDriftDetector {
  private static final int MAX_PASSES = 64;
  private static final long MAX_NANOS = 300_000_000;
  private static final long MAX_GROWTH_BYTES = 32L << 20;

  /** A size in both bytes and elements, since spare capacity can hide growth from the bytes. */
  private record StructureSize(long bytes, long items) {
    boolean exceeds(StructureSize other, double factor) {
      return (double) bytes > factor * (double) other.bytes + 512
          || (double) items > factor * (double) other.items + 16;
    }
  }

  private final ProblemDefinition problem;
  private final List<?> operations;
  private final InputSet set;
  private final CrossCheck.Host host;
  private final long itemsAtFirst;
  private final List<String> growing = new ArrayList<>();
  private final List<String> shrinking = new ArrayList<>();
  private boolean emptied;

  SizeDriftDetector(
      ProblemDefinition problem,
      List<?> operations,
      InputSet set,
      CrossCheck.Host host,
      long itemsAtFirst) {
    this.problem = problem;
    this.operations = operations;
    this.set = set;
    this.host = host;
    this.itemsAtFirst = itemsAtFirst;
  }

  /** The number of elements of a collection or a map, or else 0. */
  public static long items(@Nullable Object state) {
    return state instanceof Collection<?> items
        ? items.size()
        : state instanceof Map<?, ?> map ? map.size() : 0;
  }

  /**
   * Repeats the operations on a structure that took this many bytes after one pass, and notes
   * whether it grows or shrinks.
   */
  void repeatOperations(
      CheckedStrategy check,
      StrategyCode code,
      @Nullable Object state,
      long bytes,
      InputOrigin origin) {
    var first = new StructureSize(bytes, items(state));
    emptied |= code.name().equals(problem.reference()) && 4 * first.items + 16 < itemsAtFirst;
    StructureSize before = first;
    StructureSize last = first;
    long deadline = check.monitor.now() + MAX_NANOS;
    for (int passes = 1;
        passes < MAX_PASSES
            && check.monitor.now() < deadline
            && last.bytes < bytes + MAX_GROWTH_BYTES;
        passes *= 2) {
      for (int i = 0; i < passes; i++) {
        if (check.call(origin, true, () -> pass(code, state)).thrown() != null) {
          shrinking.add(code.name());
          return;
        }
      }
      before = last;
      last = new StructureSize(host.weigh(Collections.singletonList(state)), items(state));
    }
    if (last.exceeds(first, 1.25) && last.exceeds(before, 1.05)) {
      growing.add(code.name());
    } else if (first.exceeds(last, 1.25)) {
      shrinking.add(code.name());
    }
  }

  @SuppressWarnings("NullAway") // The structure may be null, if the strategy says so.
  private Object pass(StrategyCode code, @Nullable Object state) throws Exception {
    for (Object operation : operations) {
      code.solver().solve(state, problem.copyIfNeeded(operation));
    }
    return operations;
  }

  /** Says what was found, and returns whether any structure drifts. */
  boolean report() {

    if (growing.isEmpty() && shrinking.isEmpty()) {
      if (emptied) {
        host.note(NoteKind.STRUCTURE_EMPTIED.of(set));
      }
      return false;
    }
    host.note(
        NoteKind.STRUCTURE_DRIFTS.of(
            set,
            Words.shortenedList(growing.isEmpty() ? shrinking : growing, 4),
            growing.isEmpty() ? "shrinking, or fails in the end" : "growing",
            Words.count(operations.size(), "operation")));
    return true;
  }
}
