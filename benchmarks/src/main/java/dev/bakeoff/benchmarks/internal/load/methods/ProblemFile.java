package dev.bakeoff.benchmarks.internal.load.methods;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What {@code new} writes.
 *
 * @param options that it needs to find the classes that it calls
 */
public record ProblemFile(String source, List<String> options) {
  static ProblemFile of(
      List<MethodSide> sides,
      List<ProblemSource> sources,
      CodeOptions code,
      Path file,
      String className) {
    ProblemSource first = sources.get(0);
    List<String> options = new ArrayList<>();
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    if (sides.get(0).apart()) {
      IntStream.range(0, sides.size())
          .forEach(i -> add(options, "--variant", variant(sides.get(i), sources.get(i), first)));
    } else {
      // A file sees the sources beside it.
      sourceRoots(sides.get(0)).stream()
          .filter(
              root ->
                  !Path.of(root, first.home().replace('.', '/'))
                      .toAbsolutePath()
                      .normalize()
                      .equals(folder))
          .forEach(root -> add(options, "--class-path", root));
    }
    code.classPath().forEach(entry -> add(options, "--class-path", entry));
    code.deps().forEach(dep -> add(options, "--dep", dep));
    ProblemSource source =
        sides.get(0).apart()
            ? first.forAnyVersion(sources.stream().map(ProblemSource::reference).toList())
            : first;
    return new ProblemFile(source.text(className), options);
  }

  private static void add(List<String> options, String option, String value) {
    options.addAll(List.of(option, value));
  }

  /** Classes of one name cannot be in one problem, so they become variants of its one strategy. */
  private static String variant(MethodSide side, ProblemSource own, ProblemSource first) {
    List<String> roots = sourceRoots(side);
    if (side.methods().size() > 1
        || roots.isEmpty()
        || !own.reference().owner().equals(first.reference().owner())
        || !own.reference().name().equals(first.reference().name())) {
      throw new BadInputException(
          "these files have classes of the same names, so one problem file can call them only if each file has one method, named alike");
    }
    return new VariantOptions(own.firstRow(), null, List.of(), roots, List.of()).asArgument();
  }

  private static List<String> sourceRoots(MethodSide side) {
    for (NamedMethod method : side.methods()) {
      String place = method.name().place();
      String type = ClassPaths.topLevelClass(method.facts().owner());
      if (method.name().isInFile() && !ProblemArgument.mainClass(place).equals(type)) {
        throw new BadInputException(
            "a problem file would not find the class %s in %s; name that file for its class"
                .formatted(type, place));
      }
    }
    return ProblemArgument.sourceRoots(
        side.methods().stream().map(method -> method.name().text()).toList());
  }
}
