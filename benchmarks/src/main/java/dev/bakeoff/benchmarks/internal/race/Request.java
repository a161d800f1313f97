package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked for. Empty lists and nulls mean the defaults.
 *
 * @param problems names, provider classes or {@code .java} files
 * @param kit the class path that the kit brings
 * @param against an old build's class path, to race against {@code classPath}
 */
public record Request(
    List<String> problems,
    List<String> strategies,
    List<String> workloads,
    List<Integer> sizes,
    @Nullable Path input,
    long seed,
    Duration timeout,
    @Nullable Integer pool,
    List<Path> kit,
    List<String> classPath,
    @Nullable String against,
    List<Path> entries,
    List<Path> jvms,
    List<String> jvmArgs) {

  public static final long DEFAULT_SEED = 1;
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  public Request {
    if (pool != null && (pool < 1 || pool > Definition.MAX_POOL)) {
      throw new BadInputException("--pool must be from 1 to " + Words.count(Definition.MAX_POOL));
    }
    if (sizes.stream().anyMatch(size -> size < 0)) {
      throw new BadInputException("--size cannot be negative");
    }
    if (input != null && !(Files.isRegularFile(input) && Files.isReadable(input))) {
      throw new BadInputException(
          "--input "
              + input
              + (Files.exists(input) ? " is not a readable file" : " does not exist"));
    }
  }
}
