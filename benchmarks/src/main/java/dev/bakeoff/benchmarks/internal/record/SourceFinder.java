package dev.bakeoff.benchmarks.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.TextFiles;
import dev.bakeoff.benchmarks.internal.jvm.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;

/** Finds the source of a class: among the files that were compiled, or on the class path. */
public record SourceFinder(List<Path> files, List<Path> classPath) {
  /** Where the strategies jar keeps its sources, out of the sight of javac. */
  private static final String BUILT_IN = "META-INF/bakeoff/sources/";

  /** The path is the one that a class file records, such as {@code my/pkg/Foo.java}. */
  Optional<String> find(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    try {
      for (Path file : files) {
        if (file.endsWith(name)) {
          return Optional.of(TextFiles.read(file));
        }
      }
      for (Path root : classPath) {
        for (String place : List.of(path, BUILT_IN + path)) {
          Optional<String> source = read(root, place);
          if (source.isPresent()) {
            return source;
          }
        }
      }
    } catch (IOException e) {
      throw new ToolFailure("cannot read the source " + path, e);
    }
    return Optional.empty();
  }

  private static Optional<String> read(Path root, String path) throws IOException {
    if (Files.isRegularFile(root.resolve(path))) {
      return Optional.of(TextFiles.read(root.resolve(path)));
    } else if (Files.isRegularFile(root)) {
      try (var jar = new ZipFile(root.toFile())) {
        var entry = jar.getEntry(path);
        if (entry != null) {
          return Optional.of(new String(jar.getInputStream(entry).readAllBytes(), UTF_8));
        }
      }
    }
    return Optional.empty();
  }
}
