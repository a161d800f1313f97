package dev.bakeoff.core.internal.text;

import dev.bakeoff.core.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Checks and looks up the names of problems, strategies and workloads. */
public final class Names {
  private Names() {}

  /** Finds by name, or fails with the names that would have worked. */
  public static <T> T find(String kind, String name, List<T> items, Function<T, String> nameOf) {
    for (T item : items) {
      if (nameOf.apply(item).equals(name)) {
        return item;
      }
    }
    String known = items.stream().map(nameOf).collect(Collectors.joining(", "));
    throw new BadInputException(
        "unknown %s '%s'; %s"
            .formatted(kind, name, items.isEmpty() ? "there is none" : "choose from: " + known));
  }

  public static void requireUsable(String kind, List<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
        throw new BadInputException("a " + kind + " name must be one line of text, not blank");
      }
      if (!seen.add(name)) {
        throw new BadInputException("the " + kind + " name '" + name + "' is used twice");
      }
    }
  }
}
