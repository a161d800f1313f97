package dev.bakeoff.core.internal.values.snapshot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A class as the other build has it, and the class that has its place in this build. */
record ClassMatch(Layout old, Layout now) {
  /** Classes go together by name, or else, where one may replace another, by their fields. */
  static List<ClassMatch> find(List<Layout> olds, List<Layout> nows, ClassLoader loader) {
    List<ClassMatch> candidates = new ArrayList<>();
    for (Layout old : olds) {
      for (Layout now : nows) {
        if (!old.isContainer()
            && !now.isContainer()
            && (old.name().equals(now.name()) || mayReplace(now.name(), old.name(), loader))) {
          candidates.add(new ClassMatch(old, now));
        }
      }
    }
    candidates.sort(
        Comparator.comparing((ClassMatch c) -> !c.old.name().equals(c.now.name()))
            .thenComparing(c -> !c.old.name().endsWith(c.simpleName()))
            .thenComparing(c -> -c.shared().fields().size()));
    List<ClassMatch> matches = new ArrayList<>();
    for (ClassMatch c : candidates) {
      if (matches.stream().noneMatch(m -> m.old.equals(c.old) || m.now.equals(c.now))) {
        matches.add(c);
      }
    }
    return matches;
  }

  /**
   * A class that is gone may have been renamed. One that is still there, as Found is beside
   * NotFound, is another answer, unless both inherit one {@code equals}.
   */
  private static boolean mayReplace(String name, String oldName, ClassLoader loader) {
    try {
      Class<?> old = Class.forName(oldName, false, loader);
      Class<?> declaresEquals = old.getMethod("equals", Object.class).getDeclaringClass();
      return old.isAnonymousClass()
          || (declaresEquals != Object.class
              && declaresEquals.isAssignableFrom(Class.forName(name, false, loader)));
    } catch (ReflectiveOperationException | LinkageError gone) {
      return true;
    }
  }

  /** An anonymous class keeps the name of the class around it. */
  private String simpleName() {
    return now.name().replaceFirst(".*[.$](?=\\D)", "");
  }

  /** The old class, with only the fields that both have. */
  Layout shared() {
    return new Layout(old.name(), old.fields().stream().filter(now.fields()::contains).toList());
  }

  /** The fields that only one has, each as {@code Result.cache}. */
  List<String> unshared() {
    return Stream.concat(old.fields().stream(), now.fields().stream())
        .filter(field -> !old.fields().contains(field) || !now.fields().contains(field))
        .map(field -> simpleName() + "." + field)
        .toList();
  }

  boolean sharesNothing() {
    return shared().fields().isEmpty() && !unshared().isEmpty();
  }
}
