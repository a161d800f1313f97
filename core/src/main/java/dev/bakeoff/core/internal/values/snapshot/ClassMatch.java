package dev.bakeoff.core.internal.values.snapshot;

import dev.bakeoff.core.internal.values.snapshot.ValueGraph.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A class as the old build had it, and the class that has its place in this build. */
record ClassMatch(Layout old, Layout now, String label) {
  /** Classes go together by name, or else, where one may replace another, by their fields. */
  static List<ClassMatch> find(List<Layout> olds, Map<Layout, Class<?>> classes) {
    List<ClassMatch> candidates = new ArrayList<>();
    for (Layout old : olds) {
      classes.forEach(
          (now, type) -> {
            if (old.name().equals(now.name()) || mayReplace(type, old.name())) {
              String label = type.isAnonymousClass() ? type.getName() : type.getSimpleName();
              candidates.add(new ClassMatch(old, now, label));
            }
          });
    }
    candidates.sort(
        Comparator.comparing((ClassMatch c) -> !c.old.name().equals(c.now.name()))
            .thenComparing(c -> !c.old.name().endsWith(c.label))
            .thenComparing(c -> -c.shared().fields().size()));
    List<ClassMatch> pairs = new ArrayList<>();
    for (ClassMatch c : candidates) {
      if (pairs.stream().noneMatch(p -> p.old.equals(c.old) || p.now.equals(c.now))) {
        pairs.add(c);
      }
    }
    return pairs;
  }

  /**
   * A class that is gone may have been renamed. One that is still there, as Found is beside
   * NotFound, is another answer, unless both inherit one {@code equals}.
   */
  private static boolean mayReplace(Class<?> type, String oldName) {
    try {
      Class<?> old = Class.forName(oldName, false, type.getClassLoader());
      Class<?> judge = old.getMethod("equals", Object.class).getDeclaringClass();
      return old.isAnonymousClass() || (judge != Object.class && judge.isAssignableFrom(type));
    } catch (ReflectiveOperationException | LinkageError gone) {
      return true;
    }
  }

  /** The old class, with only the fields that both have. */
  Layout shared() {
    return new Layout(old.name(), old.fields().stream().filter(now.fields()::contains).toList());
  }

  /** The fields that only one has, each as {@code Result.cache}. */
  List<String> unshared() {
    return Stream.concat(old.fields().stream(), now.fields().stream())
        .filter(field -> !old.fields().contains(field) || !now.fields().contains(field))
        .map(field -> label + "." + field)
        .toList();
  }

  boolean lostAField() {
    return !now.fields().containsAll(old.fields());
  }

  boolean shareNothing() {
    return shared().fields().isEmpty() && !unshared().isEmpty();
  }
}
