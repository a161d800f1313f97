package dev.bakeoff.benchmarks.internal.git;

import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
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

  private StaleClassDetector() {}

  static List<Note> warnings(
      GitRepository repository, List<Path> wanted, List<Path> compiledByKit) {
    List<Path> sources =
        repository.sources().stream()
            .filter(
                source ->
                    compiledByKit.stream()
                        .noneMatch(
                            own ->
                                repository
                                    .relativePath(own)
                                    .equals(repository.relativePath(source))))
            .toList();
    List<Note> warnings = new ArrayList<>();
    for (Path built : wanted.stream().distinct().toList()) {
      String place = repository.relativePath(built).map(StaleClassDetector::text).orElse(null);
      if (place == null) {
        continue;
      }
      long builtAt = newestCode(built);
      sources.stream()
          .filter(source -> source.toFile().lastModified() > builtAt)
          .map(source -> text(repository.top().relativize(source)))
          .filter(isCompiledInto(built, place))
          .findFirst()
          .ifPresent(source -> warnings.add(NoteKind.STALE_CLASSES.of(place, source)));
    }
    return warnings;
  }

  /** Tests a source file's path. Outside a build tool's folders, it goes by the classes there. */
  private static Predicate<String> isCompiledInto(Path built, String place) {
    Matcher classes = CLASSES.matcher(place);
    if (classes.matches()) {
      String set =
          classes.group(3) != null ? classes.group(3) : classes.group(2) != null ? "test" : "main";
      String folder = Objects.toString(classes.group(1), "") + "src/" + set + "/";
      return source -> source.startsWith(folder);
    }
    Set<String> classFiles = new HashSet<>(ClassPathEntry.classFiles(built));
    return source -> {
      // The source may have any number of folders before its package.
      Path type = Path.of(source.replaceAll("\\.\\w+$", ".class"));
      return IntStream.range(0, type.getNameCount())
          .anyMatch(i -> classFiles.contains(text(type.subpath(i, type.getNameCount()))));
    };
  }

  /** The time of the last build. An incremental one leaves the other files as they were. */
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
