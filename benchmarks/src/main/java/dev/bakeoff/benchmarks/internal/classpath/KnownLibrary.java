package dev.bakeoff.benchmarks.internal.classpath;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The libraries that Bakeoff or a test runner puts on a class path. A jar is recognised by the
 * package of its classes, since builds rename jars freely.
 */
public enum KnownLibrary {
  // The first that fits wins, so a package comes before the one that encloses it.
  CORE(Role.HARNESS, "dev/bakeoff/core/"),
  BENCHMARKS(Role.HARNESS, "dev/bakeoff/benchmarks/"),
  APP(Role.PARENT_ONLY, "dev/bakeoff/app/"),
  OTHER_BAKEOFF_MODULE(Role.SUPPORT, "dev/bakeoff/"),
  JMH_GENERATOR(Role.SUPPORT, "org/openjdk/jmh/generators/"),
  JMH(Role.HARNESS, "org/openjdk/jmh/"),
  JOPT_SIMPLE(Role.HARNESS, "joptsimple/"),
  JOL(Role.SUPPORT, "org/openjdk/jol/"),
  JQWIK(Role.SUPPORT, "net/jqwik/"),
  JUNIT_PLATFORM(Role.SUPPORT, "org/junit/platform/"),
  JUNIT(Role.SUPPORT, "org/junit/", "junit/"),
  OPENTEST4J(Role.SUPPORT, "org/opentest4j/"),
  ANNOTATIONS(Role.SUPPORT, "org/jspecify/", "org/apiguardian/"),
  COMMONS_MATH(Role.SUPPORT, "org/apache/commons/math3/"),
  SUREFIRE(Role.SUPPORT, "org/apache/maven/surefire/", "org/apache/maven/plugin/surefire/"),
  FASTUTIL("it/unimi/dsi/fastutil/", "Hash.class"),
  ECLIPSE_COLLECTIONS("org/eclipse/collections/", "api/RichIterable.class"),
  JACKSON("com/fasterxml/jackson/", "core/JsonFactory.class"),
  KRYO("com/esotericsoftware/kryo/", "Kryo.class"),
  MINLOG("com/esotericsoftware/minlog/", "Log.class"),
  OBJENESIS("org/objenesis/", "Objenesis.class"),
  ASM("org/objectweb/asm/", "ClassReader.class"),
  COMMONS_IO("org/apache/commons/io/", "IOUtils.class"),

  /** Anything else: a folder, another library, or a jar that bundles several. */
  NONE(Role.PARENT_ONLY);

  /** What a library is to a child JVM. */
  public enum Role {
    /** Comes before the user's jars, since another version would not match the benchmark. */
    HARNESS,
    /** Comes after the user's jars, and is not code that a user would compare. */
    SUPPORT,
    /** Is left out if the user brings a version of it. */
    REPLACEABLE,
    /** Bakeoff's own code in a child does not need it. */
    PARENT_ONLY
  }

  private static final Map<Path, KnownLibrary> RECOGNISED = new ConcurrentHashMap<>();

  public final Role role;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> packages;

  private final @Nullable String classInEveryVersion;

  KnownLibrary(Role role, String... packages) {
    this.role = role;
    this.packages = List.of(packages);
    this.classInEveryVersion = null;
  }

  KnownLibrary(String root, String classInEveryVersion) {
    this.role = Role.REPLACEABLE;
    this.packages = List.of(root);
    this.classInEveryVersion = root + classInEveryVersion;
  }

  /** The library that all classes of this jar belong to. */
  public static KnownLibrary of(Path entry) {
    return RECOGNISED.computeIfAbsent(entry, KnownLibrary::recognise);
  }

  /**
   * Whether the kit's copy of it is there to make, copy or weigh inputs, and not for strategies to
   * call.
   */
  public boolean servesTheCheck() {
    return (role == Role.SUPPORT && this != OTHER_BAKEOFF_MODULE && this != COMMONS_MATH)
        || Set.of(KRYO, MINLOG, OBJENESIS).contains(this);
  }

  /** Whether this class path has a version of its own, which takes the place of Bakeoff's. */
  boolean isReplacedBy(List<Path> classPath) {
    return classInEveryVersion != null && ClassPaths.holds(classPath, classInEveryVersion);
  }

  private static KnownLibrary recognise(Path entry) {
    try (var jar = new ZipFile(entry.toFile())) {
      return classFiles(jar)
          .findFirst()
          .flatMap(
              first ->
                  Stream.of(values())
                      .filter(one -> one.owns(first) && classFiles(jar).allMatch(one::owns))
                      .findFirst())
          .orElse(NONE);
    } catch (IOException e) {
      return NONE; // A folder, or no jar at all.
    }
  }

  private static Stream<String> classFiles(ZipFile jar) {
    return jar.stream().map(ZipEntry::getName).filter(ClassPathEntry::isClassFile);
  }

  private boolean owns(String classFile) {
    for (String root : packages) {
      if (classFile.startsWith(root)) {
        return true;
      }
    }
    return false;
  }
}
