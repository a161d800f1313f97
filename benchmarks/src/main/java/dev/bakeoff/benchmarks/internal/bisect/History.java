package dev.bakeoff.benchmarks.internal.bisect;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MavenCoordinates;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The builds that a bisection searches: commits, or the versions of a library. */
public sealed interface History permits CommitHistory, VersionHistory {
  /**
   * One of them, which lasts until it is closed.
   *
   * @param problem the PROBLEM argument, as it is found in this build
   */
  record Build(String problem, List<Path> classPath, Runnable release) implements AutoCloseable {
    /** As {@code --against} takes it. */
    public String asOldBuild() {
      return ClassPaths.join(
          BuildClassPaths.concat(
              ProblemArgument.isBuild(problem) ? List.of(Path.of(problem)) : List.of(), classPath));
    }

    @Override
    public void close() {
      release.run();
    }
  }

  String good();

  /** What came after the good build, oldest first. The last is the bad one. */
  List<String> candidates();

  /** The libraries that all builds share. */
  List<String> deps();

  /** Throws a {@link BadInputException} if it cannot be built or fetched. */
  Build build(String candidate);

  /** Short, for a table. */
  String name(String candidate);

  /** The same with what else helps a reader to know it. */
  String describe(String candidate);

  /** Commits, unless some {@code --dep} has no version. */
  static History of(
      String good,
      String bad,
      @Nullable BuildRecipe recipe,
      CodeOptions code,
      HostProgram host,
      Supplier<Path> scratch) {
    List<MavenCoordinates> deps = MavenCoordinates.parse("--dep", String.join(" ", code.deps()));
    List<MavenCoordinates> open =
        deps.stream().anyMatch(MavenCoordinates::isBom)
            ? List.of()
            : deps.stream().filter(dep -> dep.version().isEmpty()).toList();
    if (open.isEmpty()) {
      return new CommitHistory(good, bad, recipe, code, host.progress(), scratch);
    } else if (open.size() > 1 || recipe != null) {
      throw new BadInputException(
          "to bisect a library's versions, give one --dep without a version, and no --build");
    }
    return new VersionHistory(open.get(0), good, bad, code, host);
  }
}
