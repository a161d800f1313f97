package dev.bakeoff.core.internal.mutation;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** Makes an input smaller part by part, and keeps its structure. */
public final class InputTreeShrinker {
  private final WorkloadInvariants structure;
  private final Predicate<Object> stillFails;
  private final ShrinkBudget budget;
  private InputTree best;

  private InputTreeShrinker(
      InputTree start,
      WorkloadInvariants structure,
      LongSupplier clock,
      Predicate<Object> stillFails) {
    this.best = start;
    this.structure = structure;
    this.stillFails = stillFails;
    this.budget = ShrinkBudget.brief(clock);
  }

  /** Puts ever smaller inputs to the test, which is to keep the last that it passes. */
  public static void shrink(
      Object input,
      WorkloadInvariants structure,
      LongSupplier clock,
      Predicate<Object> stillFails) {
    try {
      var shrinker = new InputTreeShrinker(structure.draft(input), structure, clock, stillFails);
      while (shrinker.dropItems() || shrinker.simplifyLeaves()) {}
    } catch (InputTree.TooLarge e) {
      // It is shown as it is.
    }
  }

  private boolean dropItems() {
    boolean any = false;
    for (int i = 0; i < best.all().size() && !budget.isSpent(); i++) {
      InputTree list = best.all().get(i);
      int length = list.isResizable() && structure.isFree(list) ? list.parts.size() : 0;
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
          if (dropped && (i >= best.all().size() || best.all().get(i).parts.size() != length)) {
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
    for (int i = 0; i < best.all().size() && !budget.isSpent(); i++) {
      InputTree leaf = best.all().get(i);
      if (leaf.kind == InputTree.Kind.LEAF && structure.isFree(leaf)) {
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
          edit.accept(other.all().get(index));
          boolean fails = structure.build(other).filter(stillFails).isPresent();
          best = fails ? other : best;
          return fails;
        });
  }
}
