package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Recognises workloads whose texts always have balanced brackets, which mutation must keep so. */
final class BalancedBrackets {
  private static final String OPEN = "([{";
  private static final String CLOSE = ")]}";

  private BalancedBrackets() {}

  /** Whether these are texts that all pair their brackets, and some have any. */
  static boolean arePaired(List<InputTree> texts) {
    return texts.stream().allMatch(text -> text.isText() && isBalanced(text))
        && texts.stream()
                .filter(text -> characters(text).anyMatch(c -> OPEN.indexOf(c) >= 0))
                .count()
            >= 20;
  }

  /** Whether they are such texts, with nothing in them but brackets. */
  static boolean areOnlyBrackets(List<InputTree> texts) {
    return arePaired(texts)
        && texts.stream()
            .allMatch(text -> characters(text).allMatch(c -> (OPEN + CLOSE).indexOf(c) >= 0));
  }

  static boolean isBalanced(InputTree text) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int c : characters(text).toArray()) {
      if (OPEN.indexOf(c) >= 0) {
        open.push(OPEN.indexOf(c));
      } else if (CLOSE.indexOf(c) >= 0 && (open.isEmpty() || open.pop() != CLOSE.indexOf(c))) {
        return false;
      }
    }
    return open.isEmpty();
  }

  private static IntStream characters(InputTree text) {
    return text.parts.stream()
        .mapToInt(part -> ((InputTree.CodePoint) requireNonNull(part.value)).value());
  }
}
