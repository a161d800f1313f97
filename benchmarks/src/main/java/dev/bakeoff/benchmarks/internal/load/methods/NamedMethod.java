package dev.bakeoff.benchmarks.internal.load.methods;

import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * A method as the user named it and as it was found.
 *
 * @param parameters their names
 */
record NamedMethod(MethodName name, MethodFacts facts, List<String> parameters) {
  /** What may tell a method from the others, in the order in which it is tried. */
  private static final List<Function<NamedMethod, String>> TRAITS =
      List.of(
          method -> method.facts.name(),
          method -> method.facts.simpleOwner(),
          NamedMethod::folder,
          NamedMethod::sourceRoot,
          method -> String.valueOf(Path.of(method.name.place()).getFileName()).replace(".java", ""),
          method -> method.facts.simpleOwner() + "." + method.facts.name(),
          method -> folder(method) + "/" + method.facts.name());

  /** What its row is called among these, which include it. */
  String row(List<NamedMethod> all) {
    return TRAITS.stream()
        .filter(
            trait ->
                !trait.apply(this).isEmpty()
                    && all.stream().map(trait).filter(trait.apply(this)::equals).count() == 1)
        .findFirst()
        .map(trait -> trait.apply(this))
        .orElse(name.text());
  }

  private static String sourceRoot(NamedMethod method) {
    return method.name.isInFile()
        ? Objects.toString(
            ProblemArgument.sourceRoot(method.name.place())
                .toAbsolutePath()
                .normalize()
                .getFileName(),
            "")
        : "";
  }

  /** For a class on the class path, its package. */
  private static String folder(NamedMethod method) {
    return method.name.isInFile()
        ? Objects.toString(
            Path.of(method.name.place())
                .toAbsolutePath()
                .normalize()
                .resolveSibling("")
                .getFileName(),
            "")
        : method.facts.owner().replaceFirst("\\.?[^.]*$", "");
  }

  /**
   * Refuses a rival that cannot be given the same calls, or that answers with another kind of
   * value.
   */
  static void requireAlike(Map<String, NamedMethod> byLabel) {
    if (byLabel.values().stream().map(NamedMethod::shape).distinct().count() > 1) {
      int width = byLabel.keySet().stream().mapToInt(String::length).max().orElseThrow();
      var text =
          new StringBuilder(
              "these methods must take the same parameters and return the same kind of value:");
      byLabel.forEach(
          (label, method) ->
              text.append(
                  ("\n  %-" + width + "s  %s").formatted(label, method.facts.declaration())));
      throw new BadInputException(text.toString());
    }
  }

  private List<?> shape() {
    return List.of(
        facts.parameters().stream().map(MethodFacts.Slot::full).toList(),
        ProblemSource.resultClass(facts).orElse("an object"));
  }
}
