package dev.bakeoff.benchmarks.internal.classpath;

import dev.bakeoff.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Builds the class path of a child, so that the user's version of a library is the one that runs.
 */
public final class ClassPaths {
  /** The harness comes before the user's jars: another JMH would not match the benchmark. */
  private static final Pattern HARNESS =
      Pattern.compile("(bakeoff-(core|benchmarks)|jmh-core|jopt-simple).*\\.jar");

  /** What the kit itself, or a test runner, puts on a class path. */
  private static final Pattern KIT =
      Pattern.compile(
          "(bakeoff|jmh|jopt|jol|jqwik|jspecify|commons-math3|junit|opentest4j|apiguardian|surefire).*\\.jar");

  /** A class that every version of a library has, and how the names of the kit's jars begin. */
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "it/unimi/dsi/fastutil/Hash.class", "fastutil",
          "org/eclipse/collections/api/RichIterable.class", "eclipse-collections",
          "com/fasterxml/jackson/core/JsonFactory.class", "jackson-");

  private ClassPaths() {}

  /** All that this class can see. Under a build tool, much of it is known only to a loader. */
  public static List<Path> visibleTo(Class<?> type) {
    List<Path> paths = new ArrayList<>();
    for (ClassLoader loader = type.getClassLoader(); loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader urls) {
        Stream.of(urls.getURLs())
            .filter(url -> url.getProtocol().equals("file"))
            .forEach(url -> paths.add(Path.of(URI.create(url.toString().replace(" ", "%20")))));
      }
    }
    for (String property : List.of("java.class.path", "jdk.module.path")) {
      Stream.of(System.getProperty(property, "").split(File.pathSeparator))
          .filter(entry -> !entry.isEmpty())
          .forEach(entry -> paths.add(Path.of(entry)));
    }
    return paths;
  }

  /** Reads a class path as {@code java} does, {@code dir/*} too, but refuses what is missing. */
  public static List<Path> parse(String option, List<String> classPaths) {
    List<Path> paths = new ArrayList<>();
    for (String entry : String.join(File.pathSeparator, classPaths).split(File.pathSeparator, -1)) {
      boolean wildcard = entry.equals("*") || entry.endsWith("/*") || entry.endsWith("\\*");
      Path path = Path.of(wildcard ? entry.substring(0, entry.length() - 1) : entry);
      if (!Files.exists(path)) {
        throw new BadInputException(option + ": " + path + " does not exist");
      }
      if (wildcard) {
        List<Path> jars = jarsIn(path);
        if (jars.isEmpty() && option.equals("--against")) {
          throw new BadInputException(option + ": " + entry + " matches no jar");
        }
        paths.addAll(jars);
      } else if (!entry.isEmpty()) {
        paths.add(path);
      }
    }
    return paths;
  }

  /** The kit's copy of a library is left out, or it would fill in what an older version lacks. */
  public static List<Path> combine(List<Path> kit, List<Path> user) {
    List<String> displaced =
        LIBRARIES.entrySet().stream()
            .filter(library -> user.stream().anyMatch(path -> holds(path, library.getKey())))
            .map(Map.Entry::getValue)
            .toList();
    Set<Path> all = new LinkedHashSet<>();
    kit.stream().filter(ClassPaths::isHarness).forEach(all::add);
    // jqwik's API runs only with the engine of its own version.
    if (user.stream().anyMatch(path -> holds(path, "net/jqwik/api/Arbitrary.class"))
        && user.stream().noneMatch(path -> holds(path, "net/jqwik/engine/JqwikTestEngine.class"))) {
      kit.stream()
          .filter(path -> name(path).matches("(jqwik|junit-platform)-.*"))
          .forEach(all::add);
    }
    all.addAll(user);
    kit.stream()
        .filter(path -> displaced.stream().noneMatch(name(path)::startsWith))
        .forEach(all::add);
    return List.copyOf(all);
  }

  /** The same for JMH benchmarks, whose generated code was written for the JMH that they bring. */
  public static List<Path> combineWithOwnJmh(List<Path> kit, List<Path> user) {
    String own = jmhVersion(user);
    // The kit's jar starts sooner, being archived.
    boolean displaced = own != null && !own.equals(jmhVersion(kit));
    return combine(
        kit.stream().filter(path -> !displaced || !name(path).startsWith("jmh-core")).toList(),
        user);
  }

  /**
   * Finds the resources of this class path alone. It looks where a manifest's Class-Path points,
   * too.
   */
  public static URLClassLoader finder(List<Path> paths) {
    return loader(paths, null);
  }

  public static URLClassLoader loader(List<Path> paths, @Nullable ClassLoader parent) {
    try {
      URL[] urls = new URL[paths.size()];
      for (int i = 0; i < urls.length; i++) {
        urls[i] = paths.get(i).toUri().toURL();
      }
      return new URLClassLoader(urls, parent);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable String jmhVersion(List<Path> paths) {
    try (var loader = finder(paths);
        InputStream in = loader.getResourceAsStream("jmh.properties")) {
      var properties = new Properties();
      if (in != null) {
        properties.load(in);
      }
      return loader.findResource("org/openjdk/jmh/runner/Runner.class") == null
          ? null
          : properties.getProperty("jmh.version", "unknown");
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read the class path " + join(paths) + ": " + e.getMessage());
    }
  }

  /** Whether a class of the first class path is in the second too. */
  public static boolean overlap(List<Path> first, List<Path> second) {
    return !Collections.disjoint(classesIn(first), classesIn(second));
  }

  /**
   * Of these folders and jars, those with classes that the others lack; the likeliest to matter
   * first.
   */
  public static List<Path> notCovered(List<Path> entries, List<Path> others) {
    Set<String> names = classesIn(others);
    return entries.stream()
        .distinct()
        .filter(path -> !KIT.matcher(name(path)).matches() && !names.containsAll(classesIn(path)))
        .sorted(Comparator.comparing(path -> !Files.isDirectory(path)))
        .toList();
  }

  private static Set<String> classesIn(List<Path> paths) {
    return paths.stream().flatMap(path -> classesIn(path).stream()).collect(Collectors.toSet());
  }

  private static List<String> classesIn(Path path) {
    Predicate<String> isClass = name -> name.endsWith(".class") && !name.endsWith("-info.class");
    try {
      if (Files.isDirectory(path)) {
        try (Stream<Path> files = Files.walk(path)) {
          return files
              .map(file -> path.relativize(file).toString().replace(File.separatorChar, '/'))
              .filter(isClass)
              .toList();
        }
      }
      try (var jar = new ZipFile(path.toFile())) {
        return jar.stream().map(entry -> entry.getName()).filter(isClass).toList();
      }
    } catch (IOException e) {
      return List.of();
    }
  }

  public static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  public static boolean isHarness(Path path) {
    return HARNESS.matcher(name(path)).matches();
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  private static List<Path> jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> name(file).matches("(?i).*\\.jar")).sorted().toList();
    } catch (IOException e) {
      throw new BadInputException("cannot list " + folder + ": " + e);
    }
  }

  public static boolean holds(Path path, String resource) {
    if (Files.isDirectory(path)) {
      return Files.exists(path.resolve(resource));
    }
    try (var jar = new ZipFile(path.toFile())) {
      return jar.getEntry(resource) != null;
    } catch (IOException e) {
      throw new BadInputException(
          path + " is on the class path but is not a jar: " + e.getMessage());
    }
  }
}
