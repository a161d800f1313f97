package dev.bakeoff.benchmarks.internal.git;

import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.system.CacheFolder;
import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A revision of the user's project, built in a copy. */
public final class BuiltRevision implements AutoCloseable {
  private final String ref;
  private final GitRepository repository;
  private final CachedBuild cached;
  private final Path copy;
  private final BuildRecipe recipe;

  /**
   * Builds it, unless the cache has it.
   *
   * @param wanted the jars and folders of the new build
   * @param scratch where it is built if the cache cannot be used
   */
  public BuiltRevision(
      String ref,
      @Nullable BuildRecipe given,
      List<Path> wanted,
      Path scratch,
      Consumer<String> steps)
      throws IOException {
    this.ref = ref;
    this.repository = GitRepository.containing(wanted);
    String commit = repository.commit(ref);
    List<Path> inside =
        wanted.stream().flatMap(path -> repository.relativePath(path).stream()).toList();
    String key =
        Arrays.asList(
                repository.top(),
                commit,
                given == null ? inside : given,
                System.getenv("JAVA_HOME"),
                System.getProperty("java.version"))
            .toString();
    this.cached =
        CachedBuild.open(
            Stream.concat(CacheFolder.find().stream(), Stream.of(scratch))
                .map(folder -> folder.resolve("builds"))
                .toList(),
            key);
    this.copy = cached.folder;
    try {
      if (!cached.isBuilt()) {
        RevisionCopy.checkOut(repository, commit, copy);
      }
      this.recipe =
          given != null
              ? given.in(repository.relativePath(given.folder()).orElse(Path.of("")))
              : wanted.stream().allMatch(BuiltRevision::holdsOnlySources)
                  ? BuildRecipe.NONE
                  : BuildRecipe.guess(copy, inside)
                      .orElseThrow(
                          () ->
                              new BadInputException(
                                  ref
                                      + " has no Maven or Gradle build for these classes; say how to build it, with --build COMMAND"));
      build(
          commit.startsWith(ref)
              ? commit.substring(0, 7)
              : "%s (%s)".formatted(ref, commit.substring(0, 7)),
          steps);
    } catch (IOException | RuntimeException e) {
      cached.close();
      throw e;
    }
  }

  /** The kit compiles those itself. */
  private static boolean holdsOnlySources(Path entry) {
    return !ClassPathEntry.sourceFiles(entry).isEmpty()
        && ClassPathEntry.sourceFiles(entry).keySet().stream()
            .noneMatch(type -> Files.exists(entry.resolve(type.replace('.', '/') + ".class")));
  }

  private void build(String name, Consumer<String> steps) throws IOException {
    if (recipe.equals(BuildRecipe.NONE)) {
      cached.keep();
      return;
    } else if (cached.isBuilt()) {
      steps.accept("Taking the build of %s from %s".formatted(name, copy));
      return;
    }
    steps.accept("Building %s in a copy: %s".formatted(name, recipe.command()));
    ProgramResult build =
        ProgramResult.run(
            Files.createDirectories(copy.resolve(recipe.folder())),
            Shell.SYSTEM.command(recipe.wholeCommand()));
    if (!build.succeeded()) {
      throw new BadInputException(
          "the build of %s failed, so nothing was compared: %s\n%s"
              .formatted(ref, recipe.command(), build.lastLines(30)));
    }
    cached.keep();
  }

  /** Whether this path of the working tree has no counterpart in the copy. */
  public boolean lacks(Path path) {
    return repository.relativePath(path).map(copy::resolve).filter(Files::notExists).isPresent();
  }

  public Optional<Path> find(Path path) {
    return repository.relativePath(path).map(copy::resolve).filter(Files::exists);
  }

  /** This class path, with what lies in the repository taken from the copy. */
  public List<Path> inOldRevision(List<String> classPath) {
    List<Path> paths = new ArrayList<>();
    for (String entry : String.join(File.pathSeparator, classPath).split(File.pathSeparator, -1)) {
      String star = entry.endsWith("*") ? "*" : "";
      Path path = Path.of(entry.substring(0, entry.length() - star.length()));
      Path old = repository.relativePath(path).map(copy::resolve).orElse(null);
      if (entry.isEmpty() || old == null) {
        paths.addAll(ClassPaths.parse("--class-path", List.of(entry)));
      } else if (Files.exists(old)) {
        paths.addAll(ClassPaths.parse("--against", List.of(old + (star.isEmpty() ? "" : "/*"))));
      } else {
        throw new BadInputException(
            "%s has no %s after '%s'. If another command makes that, give it as --build"
                .formatted(ref, entry, recipe.command()));
      }
    }
    return paths;
  }

  /**
   * Where the build lists its libraries, they take the place of today's, since a change of version
   * is a change too.
   */
  public List<Path> classPath(List<String> now) throws IOException {
    Path listed = recipe.classPathFile();
    if (listed == null) {
      return inOldRevision(now);
    }
    return Stream.concat(
            ClassPaths.parse("--class-path", now).stream()
                .flatMap(path -> repository.relativePath(path).stream())
                .map(copy::resolve),
            Stream.of(
                    TextFiles.read(inOldRevision(List.of(listed.toString())).get(0))
                        .strip()
                        .split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of))
        .filter(Files::exists)
        .distinct()
        .toList();
  }

  /**
   * What could make the two sides more alike than their sources are.
   *
   * @param compiledByKit source files whose classes in the build do not matter
   */
  public List<Note> notes(List<Path> wanted, List<Path> compiledByKit) {
    List<Note> notes =
        new ArrayList<>(StaleClassDetector.warnings(repository, wanted, compiledByKit));
    List<String> outside =
        wanted.stream()
            .filter(path -> repository.relativePath(path).isEmpty())
            .map(path -> String.valueOf(path.getFileName()))
            .toList();
    if (!outside.isEmpty() && recipe.classPathFile() == null) {
      notes.add(NoteKind.SHARED_OUTSIDE_REPOSITORY.of(Words.shortenedList(outside, 6)));
    }
    return notes;
  }

  @Override
  public void close() {
    cached.close();
  }
}
