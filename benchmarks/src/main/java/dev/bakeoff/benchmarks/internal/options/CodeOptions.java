package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which code runs, and on which JVMs.
 *
 * @param problems names, provider classes or {@code .java} files; or JMH benchmarks in a jar, a
 *     folder, a class or such a file; or plain methods
 * @param classPath as the user wrote it
 * @param variants one at least
 * @param oldBuild null unless it is a gate
 */
public record CodeOptions(
    List<String> problems,
    List<String> classPath,
    List<String> deps,
    List<VariantOptions> variants,
    @Nullable OldBuild oldBuild,
    MethodOptions methods) {
  public CodeOptions {
    if (oldBuild != null && variants.get(0).sweptProperty() != null) {
      throw new BadInputException(
          "--sweep tunes one build, so it cannot go with --against or --against-ref");
    }
  }

  /** Null unless the variants are the values of a sweep. */
  public @Nullable String sweptProperty() {
    return variants.get(0).sweptProperty();
  }

  public CodeOptions withClassPath(List<String> other) {
    return new CodeOptions(problems, other, deps, variants, oldBuild, methods);
  }

  public boolean hasTwoBuilds() {
    return oldBuild != null;
  }
}
