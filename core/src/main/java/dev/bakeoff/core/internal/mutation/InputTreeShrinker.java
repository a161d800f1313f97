package dev.bakeoff.core.internal.mutation;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/**
 * Shrinks an input by dropping elements and simplifying values, within the workload's invariants.
 */
public final class InputTreeShrinker {
  private final WorkloadInvariants invariants;
  private final Predicate<Object> stillFails;
  private final ShrinkBudget budget;
  private InputTree best;

  private InputTreeShrinker(
      InputTree start,
      WorkloadInvariants invariants,
      LongSupplier clock,
      Predicate<Object> stillFails) {
    this.best = start;
    this.invariants = invariants;
    this.stillFails = stillFails;
    this.budget = ShrinkBudget.brief(clock);
  }

  /** Tries ever smaller inputs. The last one that {@code stillFails} accepts is the result. */
  public static void shrink(
      Object input,
      WorkloadInvariants invariants,
      LongSupplier clock,
      Predicate<Object> stillFails) {
    try {
      var shrinker = new InputTreeShrinker(invariants.treeOf(input), invariants, clock, stillFails);
      while (shrinker.dropItems() || shrinker.simplifyLeaves()) {}
    } catch (InputTree.TooLarge e) {
      // It is shown as it is.
    }
  }

  private boolean dropItems() {
    boolean any = false;
    for (int i = 0; i < best.descendants().size() && !budget.isSpent(); i++) {
      InputTree list = best.descendants().get(i);
      int length = list.isResizable() && invariants.isFree(list) ? list.parts.size() : 0;
      for (int chunk = length; chunk > 0; chunk /= 2) {
        for (int from = 0; from + chunk <= length; ) {
          int start = from;
          int end = from + chunk;
          boolean dropped =
              change(
                  i, part -> part.parts.subList(start, Math.min(end, part.parts.size())).clear());
          from += dropped ? 0 : chunk;
          length -= dropped ? chunk : 0;
          any |= dropped;
          if (dropped
              && (i >= best.descendants().size()
                  || best.descendants().get(i).parts.size() != length)) {
            // Sorting has moved it.
            return true;
          }
        }
      }
    }
    return any;
  }

  private boolean simplifyLeaves() {
    boolean any = false;
    for (int i = 0; i < best.descendants().size() && !budget.isSpent(); i++) {
      InputTree leaf = best.descendants().get(i);
      if (leaf.kind == InputTree.Kind.LEAF && invariants.isFree(leaf)) {
        int index = i;
        any |=
            EdgeValues.simpler(leaf.value).stream()
                .anyMatch(value -> change(index, part -> part.value = value));
      }
    }
    return any;
  }

  private boolean change(int index, Consumer<InputTree> edit) {
    return budget.attempt(
        () -> {
          InputTree other = best.copy();
          edit.accept(other.descendants().get(index));
          boolean fails = invariants.build(other).filter(stillFails).isPresent();
          best = fails ? other : best;
          return fails;
        });
  }
}
