package dev.bakeoff.core.internal.mutation;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Recognises order in the lists of sample inputs: sorted, distinct, heap-ordered or symmetric.
 * Short lists pass by luck, so some must be long.
 */
final class OrderInvariants {
  private static final int LONG = 5;

  private OrderInvariants() {}

  /** Whether all pass, and enough of them could have failed. */
  static boolean always(List<InputTree> lists, Predicate<List<InputTree>> test) {
    return lists.stream().allMatch(list -> test.test(list.parts))
        && lists.stream()
                .filter(
                    list ->
                        list.parts.size() >= LONG
                            && list.parts.stream().map(InputTree::key).distinct().count() > 2)
                .count()
            >= 5;
  }

  /**
   * @param direction 1 for ascending, or -1
   */
  static boolean isSorted(List<InputTree> items, int direction) {
    return descents(items, direction) == 0;
  }

  private static long descents(List<InputTree> items, int direction) {
    return IntStream.range(1, items.size())
        .filter(i -> !inOrder(items.get(i - 1), items.get(i), direction))
        .count();
  }

  private static boolean inOrder(InputTree first, InputTree second, int direction) {
    Integer order = first.compare(second);
    return order != null && direction * Integer.signum(order) <= 0;
  }

  static boolean isDistinct(List<InputTree> items) {
    return items.stream().map(InputTree::key).distinct().count() == items.size();
  }

  /** A permutation, or an array of parents. */
  static boolean pointsWithin(List<InputTree> lists) {
    return always(lists, OrderInvariants::isDistinct)
        || always(
            lists,
            items ->
                IntStream.range(0, items.size())
                    .allMatch(i -> items.get(i).value instanceof Number n && n.longValue() <= i));
  }

  /** Whether they follow a pattern that sorting again after a change would not bring back. */
  static boolean hasAPattern(List<InputTree> lists) {
    boolean nested =
        lists.stream()
            .flatMap(list -> list.parts.stream())
            .allMatch(p -> p.kind != InputTree.Kind.LEAF && !p.isText());
    for (int direction : new int[] {1, -1}) {
      boolean sorted = always(lists, items -> isSorted(items, direction));
      if (!sorted
          && (always(lists, items -> descents(items, direction) <= 1)
              || always(lists, items -> isHeap(items, direction)))) {
        return true;
      } else if (nested
          && sorted
          && always(
              lists,
              rows ->
                  isSorted(cells(rows), direction)
                      || (rows.stream().allMatch(InputTree::isResizable)
                          && hasSortedColumns(rows, direction)))) {
        return true;
      }
    }
    return nested
        && (always(lists, rows -> isSquareWith(rows, true))
            || always(lists, rows -> isSquareWith(rows, false)));
  }

  private static boolean isHeap(List<InputTree> items, int direction) {
    return IntStream.range(1, items.size())
        .allMatch(i -> inOrder(items.get((i - 1) / 2), items.get(i), direction));
  }

  private static List<InputTree> cells(List<InputTree> rows) {
    return rows.stream().flatMap(row -> row.parts.stream()).toList();
  }

  private static boolean hasSortedColumns(List<InputTree> rows, int direction) {
    int width = rows.stream().mapToInt(row -> row.parts.size()).min().orElse(0);
    return IntStream.range(0, width)
        .allMatch(j -> isSorted(rows.stream().map(row -> row.parts.get(j)).toList(), direction));
  }

  /** Symmetry, or else one value all along the diagonal. */
  private static boolean isSquareWith(List<InputTree> rows, boolean symmetry) {
    int n = rows.size();
    return rows.stream().allMatch(row -> row.parts.size() == n)
        && IntStream.range(0, n * n)
            .allMatch(
                k ->
                    symmetry
                        ? cell(rows, k / n, k % n).equals(cell(rows, k % n, k / n))
                        : cell(rows, k % n, k % n).equals(cell(rows, 0, 0)));
  }

  private static Object cell(List<InputTree> rows, int row, int column) {
    return rows.get(row).parts.get(column).key();
  }
}
