package dev.bakeoff.benchmarks.internal.source;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.SourceFinder;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Tells the user's classes from those of libraries, which may share one jar with them. A class is
 * the user's if it lies in a folder, if its package begins as that of the entry does, or if it
 * differs between the two builds of a gate.
 */
public final class UserCodeFilter implements AutoCloseable {
  private static final Pattern HARNESS =
      Pattern.compile(
          "(dev\\.bakeoff\\.(core|benchmarks\\.internal)|org\\.openjdk\\.jmh\\.(infra|runner|util))\\..*");

  /** A file of source. It has no lines if it was not found. */
  public record Source(String name, List<String> lines) {}

  private final ClassFiles classes;
  private final ClassFiles otherBuild;
  private final boolean gates;
  private final SourceFinder sources;
  private final String organisation;
  private final Map<String, Optional<Source>> known = new HashMap<>();

  /** Outside a gate, the other build is empty. */
  public UserCodeFilter(List<Path> classPath, String entry, List<Path> otherBuild) {
    this.classes = new ClassFiles(classPath);
    this.otherBuild = new ClassFiles(otherBuild);
    this.gates = !otherBuild.isEmpty();
    this.sources = new SourceFinder(classPath);
    this.organisation = organisation(entry);
  }

  /** Two names of a package, or three where the second is only a host of many. */
  private static String organisation(String type) {
    return type.replaceFirst(
        "^(((io|com)\\.git(hub|lab)\\.|org\\.(apache|eclipse)\\.|[a-z]\\w*\\.)?([a-z]\\w*\\.)?).*",
        "$1");
  }

  /** Nothing for a class that is not the user's. */
  public Optional<Source> fileOf(String type) {
    return known.computeIfAbsent(type, this::lookUp);
  }

  private Optional<Source> lookUp(String type) {
    URL own =
        HARNESS.matcher(type).matches() || MethodName.isGenerated(type) ? null : classes.find(type);
    if (own == null) {
      return Optional.empty();
    }
    boolean differs = gates && !classes.hasSameClass(otherBuild, type);
    boolean related =
        organisation.isEmpty() ? organisation(type).isEmpty() : type.startsWith(organisation);
    if (!differs && !own.getProtocol().equals("file") && !related) {
      return Optional.empty();
    }
    String name = classes.sourceFileName(type);
    Optional<String> text = sources.find(type, name);
    return Optional.of(
        new Source(name, text.map(found -> found.lines().toList()).orElse(List.of())));
  }

  @Override
  public void close() {
    classes.close();
    otherBuild.close();
  }
}
