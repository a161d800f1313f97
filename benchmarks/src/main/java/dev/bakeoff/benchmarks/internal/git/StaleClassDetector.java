package dev.bakeoff.benchmarks.internal.git;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds classes that are older than their sources. A gate on those would pass whatever was changed
 * since.
 */
final class StaleClassDetector {
  /** A module, and Maven's or Gradle's name for the sources that went into this folder. */
  private static final Pattern CLASSES =
      Pattern.compile("(.*/)?(?:target/(test-)?classes|build/classes/\\w+/(\\w+))");

  /** Other jars are libraries, which nothing here has built. */
  private static final Pattern BUILT_JAR =
      Pattern.compile("(.*/)?(target|build/libs|out)/[^/]*\\.jar");

  private StaleClassDetector() {}

  static List<Note> warnings(GitRepository repository, List<Path> wanted) {
    List<Path> sources = repository.sources();
    List<Note> warnings = new ArrayList<>();
    for (Path built : wanted.stream().distinct().toList()) {
      String place = repository.placeOf(built).map(StaleClassDetector::text).orElse(null);
      long builtAt =
          place != null && (Files.isDirectory(built) || BUILT_JAR.matcher(place).matches())
              ? newestCode(built)
              : Long.MAX_VALUE;
      sources.stream()
          .filter(source -> source.toFile().lastModified() > builtAt)
          .map(source -> text(repository.top().relativize(source)))
          .filter(source -> place != null && feeds(source, place, built))
          .findFirst()
          .ifPresent(source -> warnings.add(NoteKind.STALE_CLASSES.of(place, source)));
    }
    return warnings;
  }

  private static boolean feeds(String source, String place, Path built) {
    Matcher classes = CLASSES.matcher(place);
    if (classes.matches()) {
      String set =
          classes.group(3) != null ? classes.group(3) : classes.group(2) != null ? "test" : "main";
      return source.startsWith(Objects.toString(classes.group(1), "") + "src/" + set + "/");
    }
    // The source may have any number of folders before its package.
    Path type = Path.of(source.replaceAll("\\.\\w+$", ".class"));
    return IntStream.range(0, type.getNameCount())
        .anyMatch(i -> ClassPaths.holds(built, text(type.subpath(i, type.getNameCount()))));
  }

  /** A build writes only what has changed. */
  private static long newestCode(Path built) {
    try (Stream<Path> tree = Files.walk(built)) {
      return tree.filter(file -> file.toString().matches(".*\\.(class|jar)"))
          .mapToLong(file -> file.toFile().lastModified())
          .max()
          .orElse(Long.MAX_VALUE);
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException("cannot read " + built + ": " + e.getMessage());
    }
  }

  private static String text(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
