package dev.bakeoff.benchmarks.internal.load.sides;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.options.DependencyResolver;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MavenCoordinates;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adds the libraries that were named to a class path. */
final class DependencyClassPath {
  private final List<String> deps;
  private final HostProgram host;
  private final Map<List<MavenCoordinates>, List<Path>> resolved = new HashMap<>();

  DependencyClassPath(List<String> deps, HostProgram host) {
    this.deps = deps;
    this.host = host;
  }

  /**
   * What is the variant's own comes first. A build comes before the common libraries, since one of
   * those may be an earlier release of it.
   */
  List<Path> addTo(List<Path> build, VariantOptions variant, List<String> problems) {
    List<MavenCoordinates> own = MavenCoordinates.parse("--dep", String.join(" ", variant.deps()));
    List<Path> all =
        resolve(
            Stream.of(
                    own,
                    MavenCoordinates.parse("--dep", String.join(" ", deps)),
                    problems.stream().flatMap(problem -> declaredIn(problem).stream()).toList())
                .flatMap(List::stream)
                .toList());
    return Stream.of(
            ClassPaths.parse("--class-path", variant.classPath()),
            resolve(own).stream().filter(all::contains).toList(),
            build,
            all)
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** A library's caller has a build, which brings what the file needs. */
  private List<MavenCoordinates> declaredIn(String problem) {
    return host.resolver() == null || !problem.endsWith(".java")
        ? List.of()
        : MavenCoordinates.declaredIn(problem, ProblemArgument.source(problem));
  }

  private List<Path> resolve(List<MavenCoordinates> wanted) {
    DependencyResolver resolver = host.resolver();
    if (wanted.isEmpty()) {
      return List.of();
    } else if (resolver == null) {
      throw new BadInputException(
          "only the command line fetches a --dep; give its jars as --class-path");
    }
    return resolved.computeIfAbsent(
        MavenCoordinates.firstOfEach(wanted),
        distinct -> resolver.resolve(distinct, host.progress()::step));
  }
}
