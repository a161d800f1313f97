package dev.bakeoff.benchmarks.internal.child.compile;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import dev.bakeoff.benchmarks.internal.wire.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Shows the compiler the sources that it may compile on demand: those in folders on the class path,
 * and those beside a file, as {@code java Main.java} does. A sibling whose class has been built is
 * hidden, or both sides of a gate would run the new code.
 */
final class OnDemandSourceManager extends ForwardingJavaFileManager<JavaFileManager> {
  private final Path folder;
  private final String declared;
  private final Job.Preamble preamble;
  private final Map<String, String> onClassPath;

  /** Null if no sibling is shown. */
  private final @Nullable ClassFiles built;

  private final IdentityHashMap<SourceFile, String> names = new IdentityHashMap<>();

  OnDemandSourceManager(JavaFileManager files, Path main, Job.Compile job) throws IOException {
    super(files);
    this.folder = main.resolveSibling("");
    this.declared = SourceFile.packageOf(TextFiles.read(main));
    this.preamble = job.preamble();
    this.onClassPath = job.sourcesOnClassPath();
    this.built =
        job.built() == null ? null : new ClassFiles(job.built().stream().map(Path::of).toList());
  }

  boolean anyReadSourceContains(String word) {
    return names.keySet().stream().anyMatch(source -> source.wasReadAndContains(word));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    boolean addsPackage = preamble == Job.Preamble.PACKAGE;
    boolean added =
        addsPackage && declared.isEmpty() && packageName.equals(SourceFile.ADDED_PACKAGE);
    String own = added ? "" : packageName;
    Map<String, Path> files = new TreeMap<>();
    for (Path file : siblingsIn(own)) {
      String type = String.valueOf(file.getFileName()).replace(".java", "");
      if (built != null && built.find(qualified(own, type)) == null) {
        files.put(type, file);
      }
    }
    onClassPath.forEach(
        (name, file) -> {
          String type = name.substring(name.lastIndexOf('.') + 1);
          if (name.equals(qualified(own, type))) {
            files.put(type, Path.of(file));
          }
        });
    List<JavaFileObject> found = new ArrayList<>();
    files.forEach(
        (type, file) -> {
          var source = new SourceFile(file, addsPackage && !added ? Job.Preamble.NONE : preamble);
          names.put(source, qualified(packageName, type));
          found.add(source);
        });
    return found;
  }

  /** Other packages are found only if the file lies in the folders of its own. */
  private List<Path> siblingsIn(String packageName) throws IOException {
    Path place = folder;
    if (!packageName.equals(declared)) {
      if (!declared.isEmpty()
          && !folder.toAbsolutePath().normalize().endsWith(declared.replace('.', '/'))) {
        return List.of();
      }
      String up =
          declared.isEmpty()
              ? ""
              : declared.replaceAll("[^.]+", "_").replace('.', '/').replace("_", "..");
      place = folder.resolve(up).resolve(packageName.replace('.', '/')).normalize();
    }
    if (!Files.isDirectory(place) || !Files.isReadable(place)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(place)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches("[\\p{L}\\w$]+\\.java"))
          .toList();
    }
  }

  private static String qualified(String packageName, String type) {
    return packageName.isEmpty() ? type : packageName + "." + type;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof SourceFile source
        ? requireNonNull(names.get(source))
        : super.inferBinaryName(location, file);
  }

  /** The file manager behind it is shared, and stays open. */
  @Override
  public void close() throws IOException {
    if (built != null) {
      built.close();
    }
  }
}
