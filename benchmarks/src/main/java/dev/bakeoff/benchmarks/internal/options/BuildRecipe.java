package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.benchmarks.internal.system.Shell;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to build an old revision. Its paths are those of the working tree, and stand for the same
 * places in the copy.
 *
 * @param command for the system's shell
 * @param classPathFile if not null, where the build lists the libraries that it had
 * @param secrets further arguments, which are never printed
 */
public record BuildRecipe(
    String command, Path folder, @Nullable Path classPathFile, List<String> secrets) {
  private static final Pattern MAVEN_CLASSES = Pattern.compile("(.*/)?target/(test-)?classes");

  /** For a revision that is only checked out. */
  public static final BuildRecipe NONE = new BuildRecipe("git checkout", Path.of(""));

  public BuildRecipe(String command, Path folder) {
    this(command, folder, null, List.of());
  }

  public BuildRecipe in(Path other) {
    return new BuildRecipe(command, other, classPathFile, secrets);
  }

  public String wholeCommand() {
    return secrets.isEmpty() ? command : command + " " + Shell.SYSTEM.line(secrets);
  }

  /** As the user would type it here. */
  public static BuildRecipe of(String command) {
    return new BuildRecipe(command, Path.of("").toAbsolutePath());
  }

  /**
   * Maven or Gradle, in the outermost project that holds what is wanted, since a module may need
   * its neighbours.
   *
   * @param wanted from the top of the repository, as the result's folder is
   */
  public static Optional<BuildRecipe> guess(Path copy, List<Path> wanted) {
    List<String> paths =
        wanted.stream().map(path -> path.toString().replace(File.separatorChar, '/')).toList();
    Path first = wanted.get(0);
    for (int depth = 0; depth < first.getNameCount(); depth++) {
      Path folder = depth == 0 ? Path.of("") : first.subpath(0, depth);
      Path project = copy.resolve(folder);
      boolean gradle =
          Stream.of("settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts")
              .anyMatch(name -> Files.exists(project.resolve(name)));
      // Where there are both, Gradle's folder tells which the user builds with.
      if (Files.exists(project.resolve("pom.xml"))
          && !(gradle && paths.get(0).matches("(.*/)?build/.*"))) {
        String goal =
            paths.stream().allMatch(MAVEN_CLASSES.asMatchPredicate()) ? "test-compile" : "package";
        return Optional.of(
            new BuildRecipe(
                tool(project, "mvn", "mvnw", ".cmd") + " -B -q -DskipTests " + goal, folder));
      } else if (gradle) {
        String jmh =
            paths.stream().anyMatch(path -> path.endsWith("-jmh.jar"))
                ? " jmhJar"
                : paths.stream().anyMatch(path -> path.endsWith("/jmh")) ? " jmhClasses" : "";
        // A daemon would go on working during the race.
        return Optional.of(
            new BuildRecipe(
                tool(project, "gradle", "gradlew", ".bat")
                    + " -q --no-daemon assemble testClasses"
                    + jmh,
                folder));
      }
    }
    return Optional.empty();
  }

  /** A wrapper that was committed from Windows is not executable. */
  private static String tool(Path project, String installed, String wrapper, String suffix) {
    boolean windows = Shell.SYSTEM == Shell.WINDOWS;
    Path script = project.resolve(windows ? wrapper + suffix : wrapper);
    return !Files.exists(script)
        ? installed
        : windows ? wrapper + suffix : (Files.isExecutable(script) ? "./" : "sh ") + wrapper;
  }
}
