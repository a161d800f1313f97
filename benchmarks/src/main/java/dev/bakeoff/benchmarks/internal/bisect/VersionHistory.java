package dev.bakeoff.benchmarks.internal.bisect;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MavenCoordinates;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.List;

/** The published versions of a library, from a good one to a bad one. */
final class VersionHistory implements History {
  private final MavenCoordinates library;
  private final String good;
  private final CodeOptions code;
  private final HostProgram host;
  private final List<String> candidates;

  VersionHistory(
      MavenCoordinates library, String good, String bad, CodeOptions code, HostProgram host) {
    this.library = library;
    this.good = good;
    this.code = code;
    this.host = host;
    List<String> published = requireNonNull(host.resolver()).versions(library);
    for (String version : List.of(good, bad)) {
      if (!published.contains(version)) {
        throw new BadInputException(
            "%s has no version %s among the %d that are published"
                .formatted(library, version, published.size()));
      }
    }
    if (published.indexOf(bad) <= published.indexOf(good)) {
      throw new BadInputException("--bad %s does not come after --good %s".formatted(bad, good));
    }
    // That leaves out release candidates, and other flavours such as -android beside -jre.
    List<String> kinds = List.of(letters(good), letters(bad));
    this.candidates =
        published.subList(published.indexOf(good) + 1, published.indexOf(bad) + 1).stream()
            .filter(version -> kinds.contains(letters(version)))
            .toList();
  }

  private static String letters(String version) {
    return version.replaceAll("\\P{L}", "");
  }

  @Override
  public String good() {
    return good;
  }

  @Override
  public List<String> candidates() {
    return candidates;
  }

  @Override
  public List<String> deps() {
    return MavenCoordinates.parse("--dep", String.join(" ", code.deps())).stream()
        .filter(dep -> !dep.equals(library))
        .map(MavenCoordinates::toString)
        .toList();
  }

  @Override
  public Build build(String version) {
    List<Path> jars =
        requireNonNull(host.resolver())
            .resolve(MavenCoordinates.parse("--dep", describe(version)), host.progress()::step);
    return new Build(
        code.problems().get(0),
        BuildClassPaths.concat(jars, ClassPaths.parse("--class-path", code.classPath())),
        () -> {});
  }

  @Override
  public String name(String version) {
    return version;
  }

  @Override
  public String describe(String version) {
    return library + ":" + version;
  }
}
