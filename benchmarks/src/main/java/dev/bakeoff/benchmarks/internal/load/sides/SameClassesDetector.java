package dev.bakeoff.benchmarks.internal.load.sides;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Warns when two sides that were meant to differ would load the same classes: the builds of a gate,
 * or variants with different class paths or libraries. It compares the code of the classes that the
 * problems and benchmarks can reach, so neither a path nor an unused class makes a difference.
 */
public final class SameClassesDetector {
  private record Side(@Nullable Build build, Jvm jvm) {}

  /** The classes at which a problem, a suite or an entry starts. */
  private record Code(List<Path> classPath, List<String> roots) {}

  private final Map<Side, Map<String, Code>> sides = new LinkedHashMap<>();

  /** Records what one side runs under this name, which is the same on every side. */
  public void add(
      @Nullable Build build, Jvm jvm, String name, List<Path> classPath, List<String> roots) {
    sides
        .computeIfAbsent(new Side(build, jvm), side -> new LinkedHashMap<>())
        .put(name, new Code(classPath, roots));
  }

  public List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    List<Side> current = sides.keySet().stream().filter(side -> side.build != Build.OLD).toList();
    for (int i = 0; i < current.size(); i++) {
      Side side = current.get(i);
      if (loadSameClasses(side, new Side(Build.OLD, side.jvm))) {
        notes.add(
            NoteKind.BUILDS_LOAD_SAME_CLASSES.of(
                side.jvm.label() == null ? "" : " in " + side.jvm.label()));
      }
      current.subList(0, i).stream()
          .filter(
              earlier ->
                  classPathOptionsDiffer(earlier.jvm, side.jvm) && loadSameClasses(earlier, side))
          .findFirst()
          .ifPresent(
              earlier ->
                  notes.add(
                      NoteKind.VARIANTS_LOAD_SAME_CLASSES.of(
                          earlier.jvm.label(), side.jvm.label())));
    }
    return notes;
  }

  private static boolean classPathOptionsDiffer(Jvm first, Jvm second) {
    return !first.options().classPath().equals(second.options().classPath())
        || !first.options().deps().equals(second.options().deps());
  }

  private boolean loadSameClasses(Side first, Side second) {
    Map<String, Code> ours = sides.getOrDefault(first, Map.of());
    Map<String, Code> theirs = sides.getOrDefault(second, Map.of());
    return ours.keySet().equals(theirs.keySet())
        && ours.entrySet().stream()
            .allMatch(
                code ->
                    loadSameClasses(code.getValue(), requireNonNull(theirs.get(code.getKey()))));
  }

  private static boolean loadSameClasses(Code first, Code second) {
    try (var ours = new ClassFiles(first.classPath);
        var theirs = new ClassFiles(second.classPath)) {
      return ours.allReachable(
          BuildClassPaths.concat(first.roots, second.roots),
          type ->
              ours.hasSameClass(theirs, type)
                  && (ours.find(type) == null
                      || ours.serviceProviders(type).equals(theirs.serviceProviders(type))));
    }
  }
}
