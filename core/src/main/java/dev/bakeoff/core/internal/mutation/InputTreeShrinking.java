package dev.bakeoff.core.internal.mutation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Puts an input's own parts to the {@link Shrinker}, where its draws cannot be. */
public final class InputTreeShrinking {
  /** Any less is easy to read as it is. */
  private static final int MIN_PADDING = 16;

  private InputTreeShrinking() {}

  /**
   * Tries ever smaller inputs that keep the workload's invariants, and moves their parts to values
   * that the workload makes. What still sets the last apart is then what its failure needs.
   */
  public static void towardsWorkload(
      Object input,
      WorkloadInvariants invariants,
      WorkloadRange range,
      ShrinkBudget budget,
      Predicate<Object> stillFails) {
    InputTree tree = invariants.treeOf(input);
    Set<Trait> allowed = new HashSet<>(range.traitsOutside(tree));
    var rules =
        new Shrinker.Rules() {
          @Override
          public boolean isFree(InputTree part) {
            return invariants.isFree(part);
          }

          @Override
          public List<Object> simpler(InputTree leaf) {
            return range.simpler(leaf);
          }
        };
    Shrinker.shrink(
        tree,
        rules,
        budget,
        () -> {
          List<Trait> now = range.traitsOutside(tree);
          boolean fails =
              now.stream().allMatch(trait -> allowed.contains(trait) || trait.isMinor(allowed))
                  && invariants.build(tree).filter(stillFails).isPresent();
          if (fails) {
            allowed.retainAll(now);
            allowed.addAll(now);
          }
          return fails;
        });
  }

  /**
   * A workload whose inputs all have one length leaves, after shrinking, a long run of its simplest
   * value at the end. This tries the input without that.
   */
  public static void cutPadding(Object input, Predicate<Object> stillFails) {
    try {
      InputTree list = InputTree.of(input, Set.of());
      int kept = list.parts.size();
      while (kept > 1
          && list.parts.get(kept - 1).key().equals(list.parts.get(list.parts.size() - 1).key())) {
        kept--;
      }
      if (list.kind == InputTree.Kind.LIST && list.parts.size() - kept >= MIN_PADDING) {
        list.parts.subList(kept, list.parts.size()).clear();
        boolean unused = list.build().filter(stillFails).isPresent();
      }
    } catch (InputTree.TooLarge e) {
      // It is shown as it is.
    }
  }
}
