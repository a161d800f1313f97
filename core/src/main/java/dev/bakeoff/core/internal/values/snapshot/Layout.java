package dev.bakeoff.core.internal.values.snapshot;

import java.io.Serializable;
import java.util.List;

/** What a snapshot keeps of a class: its name, and the names of its fields. */
record Layout(String name, List<String> fields) implements Serializable {
  // Containers keep only their items. No class can have these names.
  static final Layout SEQUENCE = new Layout("[]", List.of());
  static final Layout BAG = new Layout("{}", List.of());
  static final Layout SORTED = new Layout("<>", List.of());

  boolean isContainer() {
    return equals(SEQUENCE) || equals(BAG) || equals(SORTED);
  }
}
