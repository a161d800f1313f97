package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds and compiles the strategies that are entered with {@code --entry}. */
public final class EntryFinder {
  private EntryFinder() {}

  /** The sources of each file or subfolder, which is named by its path. */
  public static Map<String, List<Path>> find(List<Path> folders) {
    Map<String, List<Path>> entries = new LinkedHashMap<>();
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException("--entry " + folder + " is not a folder");
      }
      int before = entries.size();
      try (Stream<Path> children = Files.list(folder)) {
        for (Path child : children.filter(EntryFinder::isVisible).sorted().toList()) {
          if (Files.isDirectory(child) || isSource(child)) {
            Path name = folders.size() == 1 ? child.getFileName() : child;
            String printable = name.toString().replaceAll("\\p{Cntrl}", "?");
            if (entries.put(printable, sources(child)) != null) {
              throw new BadInputException("the entry '" + printable + "' is given twice");
            }
          }
        }
      } catch (IOException | UncheckedIOException e) {
        throw new BadInputException("cannot read --entry " + folder + ": " + e);
      }
      if (entries.size() == before) {
        throw new BadInputException("--entry " + folder + " holds no .java file and no subfolder");
      }
    }
    return entries;
  }

  private static List<Path> sources(Path entry) throws IOException {
    try (Stream<Path> tree = Files.walk(entry)) {
      List<Path> all = tree.filter(file -> isVisible(file) && isSource(file)).sorted().toList();
      // A student's own unit tests would need JUnit to compile.
      List<Path> own = all.stream().filter(file -> !usesJunit(file)).toList();
      return own.isEmpty() ? all : own;
    }
  }

  private static boolean usesJunit(Path file) {
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      return lines.anyMatch(line -> line.matches("import (static )?org\\.junit\\..*"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isSource(Path file) {
    return Files.isRegularFile(file)
        && file.toString().endsWith(".java")
        && !file.endsWith("module-info.java");
  }

  /** Archives made on a Mac bring a shadow of every file. */
  static boolean isVisible(Path path) {
    String name = path.getFileName().toString();
    return !name.startsWith(".") && !name.equals("__MACOSX");
  }
}
