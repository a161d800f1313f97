package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.benchmarks.internal.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the program that runs Bakeoff brings, as against what its user asks for: a library's caller,
 * the command line or the Maven plugin.
 *
 * @param kit its class path, which has Bakeoff's own jars
 * @param jvmArgs of its own, which each child JVM must have too
 * @param properties set in each child before the problem is loaded; they may be secrets, so they
 *     are not saved
 * @param resolver null if it cannot fetch libraries
 * @param arguments of the command line; empty for any other host
 * @param outputFolder where JMH's profilers leave their files
 * @param workingFolder of the children; null for its own
 */
public record HostProgram(
    List<Path> kit,
    List<String> jvmArgs,
    Map<String, String> properties,
    @Nullable DependencyResolver resolver,
    Progress progress,
    List<String> arguments,
    Path outputFolder,
    @Nullable Path workingFolder) {
  public static HostProgram of(List<Path> kit, Progress progress) {
    return new HostProgram(
        kit, List.of(), Map.of(), null, progress, List.of(), Path.of("bakeoff-results"), null);
  }

  public HostProgram passingOn(List<String> ownArgs, Map<String, String> ownProperties) {
    return new HostProgram(
        kit, ownArgs, ownProperties, resolver, progress, arguments, outputFolder, workingFolder);
  }

  public HostProgram resolvingWith(DependencyResolver libraries) {
    return new HostProgram(
        kit, jvmArgs, properties, libraries, progress, arguments, outputFolder, workingFolder);
  }

  public HostProgram savingTo(Path folder, List<String> repeatedBy) {
    return new HostProgram(
        kit, jvmArgs, properties, resolver, progress, repeatedBy, folder, workingFolder);
  }

  public HostProgram workingIn(Path folder) {
    return new HostProgram(
        kit, jvmArgs, properties, resolver, progress, arguments, outputFolder, folder);
  }
}
