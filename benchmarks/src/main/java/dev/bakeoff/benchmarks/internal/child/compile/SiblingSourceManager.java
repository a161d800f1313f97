package dev.bakeoff.benchmarks.internal.child.compile;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.Location;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/**
 * Shows the compiler the sources beside a file, as {@code java Main.java} does, but none of a class
 * that has been built. javac itself prefers whichever is newer, and both sides of a gate would then
 * run the new code.
 */
final class SiblingSourceManager extends ForwardingJavaFileManager<JavaFileManager> {
  private final Path folder;
  private final String declared;
  private final boolean addsPackage;
  private final URLClassLoader built;
  private final IdentityHashMap<SourceFile, String> names = new IdentityHashMap<>();

  SiblingSourceManager(JavaFileManager files, Path main, boolean needsPackage, List<String> built)
      throws IOException {
    super(files);
    this.folder = main.resolveSibling("");
    this.declared = SourceFile.packageOf(TextFiles.read(main));
    this.addsPackage = needsPackage && declared.isEmpty();
    this.built = ClassPaths.resourceFinder(built.stream().map(Path::of).toList());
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
    boolean lent = addsPackage && packageName.equals(SourceFile.ADDED_PACKAGE);
    String own = lent ? "" : packageName;
    List<JavaFileObject> found = new ArrayList<>();
    for (Path file : sourcesOf(own)) {
      String type = String.valueOf(file.getFileName()).replaceAll("\\.java$", "");
      if (built.findResource(qualified(own, type).replace('.', '/') + ".class") == null) {
        var source = new SourceFile(file, lent);
        names.put(source, qualified(packageName, type));
        found.add(source);
      }
    }
    return found;
  }

  /** Other packages are found only if the file lies in the folders of its own. */
  private List<Path> sourcesOf(String packageName) throws IOException {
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
    built.close();
  }
}
