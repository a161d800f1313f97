package dev.bakeoff.benchmarks.internal.options;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Finds libraries by name. Only the command line has one, so that library users inherit none. */
public interface DependencyResolver {
  /** Their jars and those that they need, the nearest first. */
  List<Path> resolve(List<MavenCoordinates> wanted, Consumer<String> steps);

  /** All that are published, oldest first. */
  List<String> versions(MavenCoordinates library);
}
