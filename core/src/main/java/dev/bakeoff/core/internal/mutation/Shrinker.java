package dev.bakeoff.core.internal.mutation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a tree by dropping items and simplifying leaves, for as long as it still fails. The tree
 * may be an input, the random draws that make one, or a list of operations.
 */
public final class Shrinker {
  /** What may be done to a tree. */
  interface Rules {
    /** Whether this part's value, or its length, may be changed. */
    boolean isFree(InputTree part);

    /** Values that are simpler than this leaf's, the simplest first. */
    List<Object> simpler(InputTree leaf);
  }

  private static final int LONG_INPUT = 200;

  private final InputTree root;
  private final Rules rules;
  private final ShrinkBudget budget;
  private final BooleanSupplier stillFails;
  private int parts;

  private Shrinker(InputTree root, Rules rules, ShrinkBudget budget, BooleanSupplier stillFails) {
    this.root = root;
    this.rules = rules;
    this.budget = budget;
    this.stillFails = stillFails;
  }

  /** Edits the tree in place, and takes back each edit after which it no longer fails. */
  static void shrink(InputTree root, Rules rules, ShrinkBudget budget, BooleanSupplier stillFails) {
    var shrinker = new Shrinker(root, rules, budget, stillFails);
    // An input that must stay long would spend the budget on drops that fail, and stay unreadable.
    if (root.descendants().size() > LONG_INPUT) {
      shrinker.dropItems(root, true);
      shrinker.simplifyLeaves(true);
    }
    for (boolean again = true; again && !budget.isSpent(); ) {
      again =
          shrinker.dropItems(root, false)
              || shrinker.simplifyLeaves(true)
              || shrinker.simplifyLeaves(false);
    }
  }

  /** Tries this list without ever more of its items. */
  public static void dropFrom(
      List<?> items, ShrinkBudget budget, Predicate<List<Object>> stillFails) {
    InputTree list = InputTree.listOf(items);
    new Shrinker(list, anyWith(leaf -> List.of()), budget, () -> stillFails.test(list.values()))
        .dropItems(list, false);
  }

  static Rules anyWith(Function<InputTree, List<Object>> simpler) {
    return new Rules() {
      @Override
      public boolean isFree(InputTree part) {
        return true;
      }

      @Override
      public List<Object> simpler(InputTree leaf) {
        return simpler.apply(leaf);
      }
    };
  }

  /**
   * Drops runs of items, halving their length each time, from this list and those within it.
   *
   * @param coarse whether to try only large shares of long lists
   */
  private boolean dropItems(InputTree list, boolean coarse) {
    boolean any = false;
    if (list.isResizable() && rules.isFree(list) && (!coarse || list.parts.size() > LONG_INPUT)) {
      parts = root.descendants().size();
      for (int run = list.parts.size(); run > (coarse ? list.parts.size() / 8 : 0); run /= 2) {
        for (int end = list.parts.size(); end >= run && !budget.isSpent(); end -= run) {
          List<InputTree> range = list.parts.subList(end - run, end);
          List<InputTree> dropped = List.copyOf(range);
          range.clear();
          if (fails()) {
            any = true;
            parts -= run;
          } else {
            list.parts.addAll(end - run, dropped);
          }
        }
      }
    }
    for (InputTree part : list.parts) {
      any |= part.kind != InputTree.Kind.LEAF && dropItems(part, coarse);
    }
    return any;
  }

  /**
   * Returns whether any leaf became simpler.
   *
   * @param together whether to change many at once: long runs of them, and then all that are equal,
   *     since the fault may lie in their being so
   */
  private boolean simplifyLeaves(boolean together) {
    List<InputTree> all = root.descendants();
    parts = all.size();
    List<InputTree> leaves =
        all.stream()
            .filter(part -> part.kind == InputTree.Kind.LEAF && rules.isFree(part))
            .toList();
    if (!together) {
      return leaves.stream().filter(leaf -> simplify(List.of(leaf))).count() > 0;
    }
    boolean any = simplifyRun(leaves, leaves.size() / 16);
    Map<Object, List<InputTree>> equal = new LinkedHashMap<>();
    for (InputTree leaf : leaves) {
      if (leaf.value != null && !rules.simpler(leaf).isEmpty()) {
        equal.computeIfAbsent(leaf.value, value -> new ArrayList<>()).add(leaf);
      }
    }
    return equal.values().stream().filter(group -> group.size() > 1 && simplify(group)).count() > 0
        || any;
  }

  /** Gives each leaf of a run its simplest value, or else tries each half. */
  private boolean simplifyRun(List<InputTree> run, int least) {
    List<InputTree> open = run.stream().filter(leaf -> !rules.simpler(leaf).isEmpty()).toList();
    return open.size() > Math.max(1, least)
        && (change(open, this::simplest) || simplifyHalves(open, least));
  }

  /** For a run that cannot be simplified as a whole. */
  private boolean simplifyHalves(List<InputTree> open, int least) {
    if (open.size() <= Math.max(1, 2 * least) || budget.isSpent()) {
      return false;
    }
    List<InputTree> first = open.subList(0, open.size() / 2);
    List<InputTree> second = open.subList(open.size() / 2, open.size());
    // While one half will do, this is a bisection, which is cheap to take to its end.
    if (change(first, this::simplest)) {
      simplifyHalves(second, second.size() / 16);
    } else if (change(second, this::simplest)) {
      simplifyHalves(first, first.size() / 16);
    } else {
      boolean any = simplifyHalves(first, least);
      return simplifyHalves(second, least) || any;
    }
    return true;
  }

  private Object simplest(InputTree leaf) {
    return rules.simpler(leaf).get(0);
  }

  /** Moves these equal leaves to ever simpler values. */
  private boolean simplify(List<InputTree> equal) {
    boolean any = false;
    while (!budget.isSpent()
        && rules.simpler(equal.get(0)).stream().anyMatch(value -> change(equal, leaf -> value))) {
      any = true;
    }
    return any;
  }

  private boolean change(List<InputTree> leaves, Function<InputTree, Object> to) {
    List<@Nullable Object> before = new ArrayList<>();
    for (InputTree leaf : leaves) {
      before.add(leaf.value);
      leaf.value = to.apply(leaf);
    }
    boolean kept = fails();
    for (int i = 0; !kept && i < leaves.size(); i++) {
      leaves.get(i).value = before.get(i);
    }
    return kept;
  }

  private boolean fails() {
    return budget.attempt(parts, stillFails);
  }
}
