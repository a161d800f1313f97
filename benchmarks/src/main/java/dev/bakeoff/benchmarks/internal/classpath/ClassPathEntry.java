package dev.bakeoff.benchmarks.internal.classpath;

import static java.util.Objects.requireNonNullElse;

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
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files of a jar or of a folder of classes. */
public final class ClassPathEntry {
  private static final Pattern PACKAGE_NAME = Pattern.compile("[\\p{L}\\w$]+");
  private static final Pattern SOURCE_NAME = Pattern.compile(PACKAGE_NAME + "\\.java");

  /** What a build stamps anew each time, and what is derived from classes or made into them. */
  private static final Pattern BY_PRODUCT =
      Pattern.compile(
          "META-INF/(MANIFEST\\.MF|maven/.*|BenchmarkList|CompilerHints)|.*\\.java|(.*/)?module-info\\.class");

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
    return fileNames(entry).stream().filter(ClassPathEntry::isClassFile).toList();
  }

  /** The same for all its files. */
  public static List<String> fileNames(Path entry) {
    try {
      return in(entry, root -> files(root).stream().map(file -> nameIn(root, file)).toList());
    } catch (BadInputException e) {
      return List.of();
    }
  }

  /**
   * The {@code .java} files of a folder, by the class that each would hold if the folder is the
   * root of their packages. None for a jar.
   */
  public static Map<String, Path> sourceFiles(Path entry) {
    Map<String, Path> sources = new TreeMap<>();
    addSources(entry, "", sources);
    return sources;
  }

  private static void addSources(Path folder, String packagePrefix, Map<String, Path> sources) {
    for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (SOURCE_NAME.matcher(name).matches()) {
        sources.put(packagePrefix + name.replace(".java", ""), folder.resolve(name));
      } else if (PACKAGE_NAME.matcher(name).matches()
          && Files.isDirectory(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        addSources(folder.resolve(name), packagePrefix + name + ".", sources);
      }
    }
  }

  /** The names of its classes. */
  public static List<String> classes(Path entry) {
    return classFiles(entry).stream().map(ClassPathEntry::className).toList();
  }

  private static String className(String classFile) {
    return classFile.substring(0, classFile.length() - ".class".length()).replace('/', '.');
  }

  /** Whether a change in a file of this name, and in no other, can change what a fork does. */
  public static boolean mattersToAFork(String name) {
    return !BY_PRODUCT.matcher(name).matches();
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
            String name = nameIn(root, file);
            if (isClassFile(name) && text(file).contains(text)) {
              names.add(className(name));
            }
          }
          return names;
        });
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
