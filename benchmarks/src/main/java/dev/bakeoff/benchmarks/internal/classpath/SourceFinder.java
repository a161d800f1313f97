package dev.bakeoff.benchmarks.internal.classpath;

import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the source of a class: on the class path, or in the project that built it. */
public record SourceFinder(List<Path> classPath) {
  /** Where sources are kept beside their classes, out of the sight of javac. */
  public static final String SOURCES = "META-INF/bakeoff/sources/";

  private static final Set<String> OUTPUT_FOLDERS = Set.of("target", "build", "out");

  /** A caller's class path may hold other files too, which Java passes over. */
  public SourceFinder {
    classPath =
        classPath.stream()
            .filter(
                root ->
                    Files.isDirectory(root)
                        || (Files.isRegularFile(root)
                            && root.toString().matches("(?i).*\\.(jar|zip)")))
            .toList();
  }

  /**
   * Finds the text of the whole file.
   *
   * @param type as {@code my.pkg.Foo$Inner}
   * @param file the name that its class file records
   */
  public Optional<String> find(String type, String file) {
    String classFile = type.replace('.', '/') + ".class";
    String path = classFile.substring(0, classFile.lastIndexOf('/') + 1) + file;
    try {
      Path holder =
          classPath.stream()
              .filter(root -> ClassPaths.holds(root, classFile))
              .findFirst()
              .orElse(null);
      Optional<String> source =
          holder == null ? Optional.empty() : ClassPathEntry.readText(holder, SOURCES + path);
      for (int i = 0; source.isEmpty() && i < classPath.size(); i++) {
        source = ClassPathEntry.readText(classPath.get(i), path);
      }
      return source.isPresent() || holder == null ? source : inProject(holder, classFile, path);
    } catch (IOException e) {
      throw new ToolFailure("cannot read the source " + path, e);
    }
  }

  /** A source that has been edited since the build would have other lines. */
  private static Optional<String> inProject(Path holder, String classFile, String path)
      throws IOException {
    Path output = holder.toAbsolutePath();
    while (output != null && !OUTPUT_FOLDERS.contains(String.valueOf(output.getFileName()))) {
      output = output.getParent();
    }
    if (output == null || !Files.isDirectory(output.resolveSibling("src"))) {
      return Optional.empty();
    }
    long built =
        (Files.isDirectory(holder) ? holder.resolve(classFile) : holder).toFile().lastModified();
    try (Stream<Path> roots = Files.walk(output.resolveSibling("src"), 2)) {
      Optional<Path> found =
          roots
              .sorted()
              .map(root -> root.resolve(path))
              .filter(file -> Files.isRegularFile(file) && file.toFile().lastModified() <= built)
              .findFirst();
      return found.isPresent() ? Optional.of(TextFiles.read(found.get())) : Optional.empty();
    }
  }
}
