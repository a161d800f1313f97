package dev.bakeoff.benchmarks.internal.classpath;

import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the files of a jar or of a folder of classes. */
public final class ClassPathEntry {
  private interface Reading<T> {
    T from(Path root) throws IOException;
  }

  private ClassPathEntry() {}

  /** One of its files, with a character for each byte. */
  public static Optional<String> read(Path entry, String name) {
    return readFile(entry, name, ClassPathEntry::text);
  }

  public static Optional<String> readText(Path entry, String name) {
    return readFile(entry, name, TextFiles::read);
  }

  private static Optional<String> readFile(Path entry, String name, Reading<String> reading) {
    return in(
        entry,
        root ->
            Files.isRegularFile(root.resolve(name))
                ? Optional.of(reading.from(root.resolve(name)))
                : Optional.empty());
  }

  /** Its class files, as {@code my/pkg/Foo.class}. None if it is neither a jar nor a folder. */
  public static List<String> classFiles(Path entry) {
    try {
      return in(
          entry,
          root ->
              files(root).stream()
                  .map(file -> nameIn(root, file))
                  .filter(ClassPathEntry::isClassFile)
                  .toList());
    } catch (BadInputException e) {
      return List.of();
    }
  }

  static boolean isClassFile(String name) {
    return name.endsWith(".class")
        && !name.endsWith("-info.class")
        && !name.startsWith("META-INF/");
  }

  private static String nameIn(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** The names of the classes whose files mention this text. */
  public static List<String> classesThatMention(Path entry, String text) {
    return in(
        entry,
        root -> {
          List<String> names = new ArrayList<>();
          for (Path file : files(root)) {
            String name = root.relativize(file).toString();
            if (name.endsWith(".class")
                && !name.startsWith("META-INF")
                && text(file).contains(text)) {
              names.add(
                  name.substring(0, name.length() - ".class".length()).replaceAll("[/\\\\]", "."));
            }
          }
          return names;
        });
  }

  /** Whether two class paths hold the same files in the same order, whatever their dates. */
  public static boolean areAlike(List<Path> first, List<Path> second) {
    return first.size() == second.size()
        && IntStream.range(0, first.size())
            .allMatch(
                i ->
                    first.get(i).equals(second.get(i))
                        || in(first.get(i), a -> in(second.get(i), b -> areAlike(a, b))));
  }

  private static boolean areAlike(Path first, Path second) throws IOException {
    List<Path> ours = files(first);
    List<Path> theirs = files(second);
    boolean alike = ours.size() == theirs.size();
    for (int i = 0; alike && i < ours.size(); i++) {
      alike =
          first
                  .relativize(ours.get(i))
                  .toString()
                  .equals(second.relativize(theirs.get(i)).toString())
              && Files.mismatch(ours.get(i), theirs.get(i)) < 0;
    }
    return alike;
  }

  private static List<Path> files(Path root) throws IOException {
    try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return tree.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static String text(Path file) throws IOException {
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }

  private static <T> T in(Path entry, Reading<T> reading) {
    try {
      if (Files.isDirectory(entry)) {
        return reading.from(entry);
      }
      try (FileSystem jar = FileSystems.newFileSystem(entry)) {
        return reading.from(jar.getPath("/"));
      }
    } catch (IOException | UncheckedIOException | ProviderNotFoundException e) {
      throw new BadInputException(
          entry + " cannot be read as a jar or a folder: " + e.getMessage());
    }
  }
}
