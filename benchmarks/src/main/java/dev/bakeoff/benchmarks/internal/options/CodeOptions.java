package dev.bakeoff.benchmarks.internal.options;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which code runs, and on which JVMs.
 *
 * @param problems names, provider classes or {@code .java} files; or JMH benchmarks in a jar, a
 *     folder, a class or such a file
 * @param classPath as the user wrote it
 * @param variants one at least
 * @param oldBuild null unless it is a gate
 */
public record CodeOptions(
    List<String> problems,
    List<String> classPath,
    List<String> deps,
    List<VariantOptions> variants,
    @Nullable OldBuild oldBuild) {
  public boolean hasTwoBuilds() {
    return oldBuild != null;
  }
}
