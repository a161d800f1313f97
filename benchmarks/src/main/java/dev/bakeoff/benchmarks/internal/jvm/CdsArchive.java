package dev.bakeoff.benchmarks.internal.jvm;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.classpath.KnownLibrary;
import dev.bakeoff.benchmarks.internal.system.CacheFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A class data sharing (CDS) archive of the harness, which takes a sixth off the start of every
 * fork. It is made once for each JVM, in the user's cache folder. The JVM ignores one that is
 * stale.
 */
public final class CdsArchive {
  /**
   * These change the layout of objects, or the use of archives. With an agent, Java 17 crashes on
   * an archived class that it generated itself.
   */
  private static final Pattern INCOMPATIBLE_FLAG =
      Pattern.compile(
          "-XX:[+-]Use(ZGC|Compressed.*|Compact.*)|-Xshare.*|-XX:(Shared|AOT).*|-(java)?agent.*");

  private final Path java;
  private final List<Path> jars;
  private final Path file;

  private CdsArchive(Path java, List<Path> jars, Path file) {
    this.java = java;
    this.jars = jars;
    this.file = file;
  }

  /**
   * There is none unless the class path begins with the harness's jars.
   *
   * @param suite whether it is for the user's JMH benchmarks, whose forks load other classes
   */
  public static Optional<CdsArchive> of(Jvm jvm, List<Path> classPath, boolean suite) {
    List<Path> jars = classPath.stream().takeWhile(ClassPaths::isHarness).toList();
    if (jars.stream().noneMatch(jar -> KnownLibrary.of(jar) == KnownLibrary.BENCHMARKS)
        || !suits(jvm.args())) {
      return Optional.empty();
    }
    int place = List.of(jvm.java().toString(), ClassPaths.join(jars), suite).hashCode();
    int state =
        List.of(jvm.version(), jars.stream().map(jar -> jar.toFile().lastModified()).toList())
            .hashCode();
    return CacheFolder.find()
        .map(folder -> folder.resolve("%08x-%08x.jsa".formatted(place, state)))
        .map(file -> new CdsArchive(jvm.java(), jars, file));
  }

  static boolean suits(List<String> flags) {
    return flags.stream().noneMatch(INCOMPATIBLE_FLAG.asMatchPredicate());
  }

  public boolean exists() {
    return Files.isRegularFile(file);
  }

  List<String> flags() {
    return exists() ? List.of("-XX:SharedArchiveFile=" + file, "-Xlog:cds*=off") : List.of();
  }

  /**
   * Makes it, in place of any for an earlier build. A race goes on without if that fails.
   *
   * @param fork runs a typical fork with this flag, which lists the classes that it loads
   */
  public void create(Consumer<String> fork) {
    String draft = file + "." + ProcessHandle.current().pid();
    try {
      Path folder = Files.createDirectories(file.resolveSibling(""));
      try (var stale =
          Files.newDirectoryStream(folder, file.getFileName().toString().replaceAll("-.*", "-*"))) {
        stale.forEach(old -> old.toFile().delete());
      }
      fork.accept("-XX:DumpLoadedClassList=" + draft + ".txt");
      var dump =
          new ProcessBuilder(
                  java.toString(),
                  "-Xshare:dump",
                  "-XX:SharedClassListFile=" + draft + ".txt",
                  "-XX:SharedArchiveFile=" + draft,
                  "-cp",
                  ClassPaths.join(jars))
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      dump.environment().keySet().removeAll(Jvm.OPTION_VARIABLES);
      if (dump.start().onExit().join().exitValue() == 0) {
        Files.move(Path.of(draft), file, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      // Forks only start a little later.
    } finally {
      Stream.of(draft, draft + ".txt").forEach(name -> new File(name).delete());
    }
  }
}
