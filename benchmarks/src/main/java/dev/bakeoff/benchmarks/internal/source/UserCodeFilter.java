package dev.bakeoff.benchmarks.internal.source;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Tells the user's classes from those of libraries, which may share one jar with them. A class is
 * the user's if it lies in a folder, if its package begins as that of the entry does, or if it
 * differs between the two builds of a gate.
 */
public final class UserCodeFilter implements AutoCloseable {
  private static final Pattern HARNESS =
      Pattern.compile(
          "(dev\\.bakeoff\\.(core|benchmarks\\.internal)|org\\.openjdk\\.jmh\\.(infra|runner|util))\\..*");

  /** A file of source. It has no lines if it was not found. */
  public record Source(String name, List<String> lines) {}

  private final URLClassLoader classes;
  private final URLClassLoader otherBuild;
  private final SourceFinder sources;
  private final String organisation;
  private final Map<String, Optional<Source>> known = new HashMap<>();

  /** Outside a gate, the other build is empty. */
  public UserCodeFilter(List<Path> classPath, String entry, List<Path> otherBuild) {
    this.classes = ClassPaths.resourceFinder(classPath);
    this.otherBuild = ClassPaths.resourceFinder(otherBuild);
    this.sources = new SourceFinder(classPath);
    this.organisation = organisation(entry);
  }

  /** Two names of a package, or three where the second is only a host of many. */
  private static String organisation(String type) {
    return type.replaceFirst(
        "^(((io|com)\\.git(hub|lab)\\.|org\\.(apache|eclipse)\\.|[a-z]\\w*\\.)?([a-z]\\w*\\.)?).*",
        "$1");
  }

  /** Nothing for a class that is not the user's. */
  public Optional<Source> fileOf(String type) {
    return known.computeIfAbsent(type, this::lookUp);
  }

  private Optional<Source> lookUp(String type) {
    String path = type.replace('.', '/') + ".class";
    URL own = HARNESS.matcher(type).matches() ? null : classes.findResource(path);
    if (own == null) {
      return Optional.empty();
    }
    URL other = otherBuild.findResource(path);
    boolean differs =
        otherBuild.getURLs().length > 0
            && (other == null || !Arrays.equals(bytes(own), bytes(other)));
    boolean related =
        organisation.isEmpty() ? organisation(type).isEmpty() : type.startsWith(organisation);
    if (!differs && !own.getProtocol().equals("file") && !related) {
      return Optional.empty();
    }
    String name = fileName(type, own);
    Optional<String> text = sources.find(type, name);
    return Optional.of(
        new Source(name, text.map(found -> found.lines().toList()).orElse(List.of())));
  }

  /** The source file that a class file names, or else the conventional one. */
  private static String fileName(String type, URL classFile) {
    var source =
        new ClassVisitor(Opcodes.ASM9) {
          String name = type.replaceAll(".*\\.|\\$.*", "") + ".java";

          @Override
          public void visitSource(@Nullable String file, @Nullable String debug) {
            name = file == null ? name : file;
          }
        };
    byte[] bytes = bytes(classFile);
    bytes[7] =
        Opcodes.V1_8; // ASM refuses a version newer than itself, though the name is stored alike in
    // all.
    new ClassReader(bytes).accept(source, ClassReader.SKIP_CODE);
    return source.name;
  }

  private static byte[] bytes(URL resource) {
    try {
      URLConnection connection = resource.openConnection();
      connection.setUseCaches(false); // A cached jar would stay open, and go stale.
      try (InputStream in = connection.getInputStream()) {
        return in.readAllBytes();
      }
    } catch (IOException e) {
      throw new ToolFailure("cannot read " + resource, e);
    }
  }

  @Override
  public void close() {
    try {
      classes.close();
      otherBuild.close();
    } catch (IOException e) {
      // They were only read.
    }
  }
}
