package dev.bakeoff.benchmarks.internal.changes;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The classes of one build and of the JDK, each read once, when it is first asked for. */
final class ClassHierarchy implements AutoCloseable {
  private final ClassFiles files;
  private final Map<String, Optional<ClassCalls>> classes = new HashMap<>();
  private final Map<String, Set<String>> ancestors = new HashMap<>();
  private final Set<String> ofTheJdk = new HashSet<>();

  ClassHierarchy(List<Path> classPath) {
    this.files = new ClassFiles(classPath);
  }

  /** Nothing if there is no such class, or its file is damaged. */
  Optional<ClassCalls> find(String type) {
    return classes.computeIfAbsent(type, this::read);
  }

  private Optional<ClassCalls> read(String type) {
    try (InputStream jdk =
        ClassLoader.getPlatformClassLoader().getResourceAsStream(type + ".class")) {
      if (jdk != null) {
        ofTheJdk.add(type);
      }
      return Optional.ofNullable(jdk != null ? jdk.readAllBytes() : files.read(type))
          .map(ClassCalls::of);
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }

  /** Whether it is the user's code or a library's, and not the JDK's or the harness's. */
  boolean isOwn(String type) {
    return Trace.covers(type) && find(type).isPresent() && !ofTheJdk.contains(type);
  }

  /** The class and all its supertypes. */
  Set<String> ancestors(String type) {
    Set<String> all = ancestors.get(type);
    if (all == null) {
      all = new LinkedHashSet<>(List.of(type));
      ancestors.put(type, all);
      for (String parent : find(type).map(ClassCalls::supertypes).orElse(List.of())) {
        all.addAll(ancestors(parent));
      }
    }
    return all;
  }

  @Override
  public void close() {
    files.close();
  }
}
