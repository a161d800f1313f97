package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import org.jspecify.annotations.Nullable;

/** Where a gate finds the build that it holds the new one against. */
public sealed interface OldBuild {
  /** {@code --against}: jars and folders, written as {@code java} takes them. */
  record OnClassPath(String classPath) implements OldBuild {}

  /**
   * {@code --against-ref}: a git revision.
   *
   * @param recipe null to build it with Maven or Gradle, whichever it has
   */
  record AtRevision(String ref, @Nullable BuildRecipe recipe) implements OldBuild {}

  /** Null if the options name none. */
  static @Nullable OldBuild of(
      @Nullable String classPath, @Nullable String ref, @Nullable BuildRecipe recipe) {
    if (classPath != null && ref != null) {
      throw new BadInputException("--against and --against-ref both name the old build; give one");
    } else if (recipe != null && ref == null) {
      throw new BadInputException(
          "--build builds the revision of --against-ref, and there is none");
    }
    return ref != null
        ? new AtRevision(ref, recipe)
        : classPath != null ? new OnClassPath(classPath) : null;
  }
}
