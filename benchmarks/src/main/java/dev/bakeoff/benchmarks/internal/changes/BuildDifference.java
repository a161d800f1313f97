package dev.bakeoff.benchmarks.internal.changes;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.trace.MethodId;
import dev.bakeoff.benchmarks.internal.trace.Trace;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What differs between the class paths of two builds, apart from debug information.
 *
 * @param reshaped the classes that only one has, or whose {@link ClassCode#shape} differs
 * @param redeclared those whose list of methods differs, as reflection would show it
 * @param methods those that only one has, or whose code differs
 * @param removed those of them that only the old build has
 * @param unattributed the files whose readers a trace cannot tell: resources, native libraries, and
 *     the classes of the harness
 */
record BuildDifference(
    Set<String> reshaped,
    Set<String> redeclared,
    Set<MethodId> methods,
    Set<MethodId> removed,
    Set<String> unattributed) {

  static BuildDifference of(List<Path> oldBuild, List<Path> newBuild) {
    var found =
        new BuildDifference(
            new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>(), new TreeSet<>());
    try (var old = new ClassFiles(oldBuild);
        var now = new ClassFiles(newBuild)) {
      for (String file : filesThatMayDiffer(oldBuild, newBuild)) {
        if (file.endsWith(".class")) {
          String type = file.substring(0, file.length() - ".class".length());
          found.compareClass(type, old.read(type), now.read(type));
        } else if (!contents(old, file).equals(contents(now, file))) {
          found.unattributed.add(file);
        }
      }
    }
    return found;
  }

  boolean isEmpty() {
    return reshaped.isEmpty() && methods.isEmpty() && unattributed.isEmpty();
  }

  /** Entries that both have, in the same order, need not be read. */
  private static List<String> filesThatMayDiffer(List<Path> oldBuild, List<Path> newBuild) {
    List<Path> old = ClassPaths.withManifestEntries(oldBuild);
    List<Path> now = ClassPaths.withManifestEntries(newBuild);
    List<Path> shared = old.stream().filter(now::contains).toList();
    boolean sameOrder = shared.equals(now.stream().filter(old::contains).toList());
    return Stream.concat(old.stream(), now.stream())
        .filter(entry -> !(sameOrder && shared.contains(entry)))
        .flatMap(entry -> ClassPathEntry.fileNames(entry).stream())
        .distinct()
        .filter(ClassPathEntry::mattersToAFork)
        .toList();
  }

  /** A copy that is there twice, as when old code masks new, is no difference. */
  private static List<ByteBuffer> contents(ClassFiles build, String file) {
    return build.resources(file).stream().map(ByteBuffer::wrap).distinct().toList();
  }

  private void compareClass(String type, byte @Nullable [] oldFile, byte @Nullable [] newFile) {
    if (Arrays.equals(oldFile, newFile)) {
      return;
    }
    ClassCode old;
    ClassCode now;
    try {
      old = oldFile == null ? ClassCode.ABSENT : ClassCode.of(oldFile);
      now = newFile == null ? ClassCode.ABSENT : ClassCode.of(newFile);
    } catch (RuntimeException e) {
      unattributed.add(type + ".class");
      return;
    }
    if (old.equals(now)) {
      return;
    } else if (!Trace.covers(type) || type.startsWith("META-INF/")) {
      // The second is a class for a later Java, which runs under another name.
      unattributed.add(type + ".class");
      return;
    } else if (!old.shape().equals(now.shape())) {
      reshaped.add(type);
    } else if (!old.declarations().equals(now.declarations())) {
      redeclared.add(type);
    }
    Stream.concat(old.methods().keySet().stream(), now.methods().keySet().stream())
        .filter(
            signature ->
                !Objects.equals(old.methods().get(signature), now.methods().get(signature)))
        .forEach(
            signature -> {
              methods.add(new MethodId(type, signature));
              if (!now.methods().containsKey(signature)) {
                removed.add(new MethodId(type, signature));
              }
            });
  }
}
