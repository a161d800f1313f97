package dev.bakeoff.benchmarks.internal.classpath;

import dev.bakeoff.benchmarks.internal.classpath.KnownLibrary.Role;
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
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Parses and combines class paths, so that in a child JVM the user's version of a library is the
 * one that runs.
 */
public final class ClassPaths {

  private ClassPaths() {}

  /**
   * The class path of this class. Under a build tool, much of it is known only to a class loader.
   */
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

  /**
   * A child's class path: the harness, then the user's entries, then the rest of Bakeoff's.
   * Bakeoff's copy of a library that the user brings is left out, or it would fill in what an older
   * version lacks.
   */
  public static List<Path> combine(List<Path> kit, List<Path> user) {
    Set<Path> all = new LinkedHashSet<>();
    kit.stream().filter(ClassPaths::isHarness).forEach(all::add);
    // jqwik's API runs only with the engine of its own version.
    if (holds(user, "net/jqwik/api/Arbitrary.class")
        && !holds(user, "net/jqwik/engine/JqwikTestEngine.class")) {
      var jqwik = Set.of(KnownLibrary.JQWIK, KnownLibrary.JUNIT_PLATFORM);
      kit.stream().filter(path -> jqwik.contains(KnownLibrary.of(path))).forEach(all::add);
    }
    all.addAll(user);
    kit.stream().filter(path -> !KnownLibrary.of(path).isReplacedBy(user)).forEach(all::add);
    return List.copyOf(all);
  }

  /** Without the jars that only the command line and the server need. */
  public static List<Path> neededByChildren(List<Path> kit) {
    return kit.stream()
        .filter(path -> Files.isDirectory(path) || KnownLibrary.of(path).role != Role.PARENT_ONLY)
        .toList();
  }

  /** The same for JMH benchmarks, whose generated code was written for the JMH that they bring. */
  public static List<Path> combineWithOwnJmh(List<Path> kit, List<Path> user) {
    String own = jmhVersion(user);
    // The kit's jar starts sooner, being archived.
    boolean displaced = own != null && !own.equals(jmhVersion(kit));
    return combine(
        kit.stream()
            .filter(path -> !displaced || KnownLibrary.of(path) != KnownLibrary.JMH)
            .toList(),
        user);
  }

  /**
   * Finds the resources of this class path alone. It looks where a manifest's Class-Path points,
   * too.
   */
  public static URLClassLoader resourceFinder(List<Path> paths) {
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

  /** With the entries that their manifests add, as the JVM would find them. */
  public static List<Path> withManifestEntries(List<Path> paths) {
    Set<Path> all = new LinkedHashSet<>();
    paths.forEach(path -> addWithManifestEntries(path.toAbsolutePath().normalize(), all));
    return List.copyOf(all);
  }

  private static void addWithManifestEntries(Path entry, Set<Path> all) {
    if (all.add(entry) && Files.isRegularFile(entry)) {
      try (var jar = new JarFile(entry.toFile())) {
        Manifest manifest = jar.getManifest();
        String more = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
        for (String url : more == null ? new String[0] : more.strip().split("\\s+", -1)) {
          addWithManifestEntries(Path.of(entry.toUri().resolve(url)), all);
        }
      } catch (IOException | IllegalArgumentException e) {
        // The JVM passes over it too.
      }
    }
  }

  private static @Nullable String jmhVersion(List<Path> paths) {
    try (var loader = resourceFinder(paths);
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
  public static List<Path> withClassesMissingFrom(List<Path> entries, List<Path> others) {
    Set<String> names = classesIn(others);
    return entries.stream()
        .distinct()
        .filter(
            path ->
                !isTooling(path)
                    && !names.containsAll(topLevelClasses(ClassPathEntry.classes(path).stream())))
        .sorted(Comparator.comparing(path -> !Files.isDirectory(path)))
        .toList();
  }

  private static boolean isTooling(Path path) {
    KnownLibrary library = KnownLibrary.of(path);
    return library != KnownLibrary.NONE && library.role != Role.REPLACEABLE;
  }

  /** With those that are there only as source. */
  private static Set<String> classesIn(List<Path> paths) {
    return topLevelClasses(
        paths.stream()
            .flatMap(
                path ->
                    Stream.concat(
                        ClassPathEntry.classes(path).stream(),
                        ClassPathEntry.sourceFiles(path).keySet().stream())));
  }

  private static Set<String> topLevelClasses(Stream<String> types) {
    return types.map(ClassPaths::topLevelClass).collect(Collectors.toSet());
  }

  public static String topLevelClass(String type) {
    int nested = type.indexOf('$');
    return nested < 0 ? type : type.substring(0, nested);
  }

  public static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  public static boolean isHarness(Path path) {
    return KnownLibrary.of(path).role == Role.HARNESS;
  }

  private static List<Path> jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().matches("(?i).*\\.jar")).sorted().toList();
    } catch (IOException e) {
      throw new BadInputException("cannot list " + folder + ": " + e);
    }
  }

  public static boolean holds(List<Path> classPath, String resource) {
    return classPath.stream().anyMatch(entry -> holds(entry, resource));
  }

  public static boolean holds(Path path, String resource) {
    if (Files.isDirectory(path)) {
      return Files.exists(path.resolve(resource));
    }
    try (var jar = new ZipFile(path.toFile())) {
      return jar.getEntry(resource) != null;
    } catch (IOException e) {
      throw new BadInputException(
          path + " cannot be read: it is on the class path but is not a jar: " + e.getMessage());
    }
  }
}
