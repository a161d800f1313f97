package dev.bakeoff.core.internal.run.plan;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a subject runs: a JVM, its arguments and a class path. Imported results leave some unknown.
 *
 * @param build null unless two builds race
 * @param jvm the version of Java
 * @param vm the virtual machine's name
 * @param jvmArgs those of the user and of the environment; a {@link Sample} has the harness's too
 * @param classPath as the user wrote it
 */
public record Variant(
    @Nullable Build build,
    @Nullable String jvm,
    @Nullable String vm,
    @Nullable List<String> jvmArgs,
    List<String> classPath) {

  /** The two sides of a gate. */
  public enum Build {
    OLD,
    NEW;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Variant {
    classPath = List.copyOf(classPath);
  }

  public Variant withBuild(Build side) {
    return new Variant(side, jvm, vm, jvmArgs, classPath);
  }
}
