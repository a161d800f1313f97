package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.text.Words;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How strategies are called, in the cross-check and in the race alike.
 *
 * @param timeout for one call
 * @param pool how many inputs a fork rotates through; null to let the problem say
 * @param threads how many callers at once, for a ranking each; ascending, and empty if the user
 *     gave none
 * @param effort that of the edge search, as a multiple of the default; 0 for none
 */
public record CallOptions(
    long seed, Duration timeout, @Nullable Integer pool, List<Integer> threads, double effort) {
  public static final long DEFAULT_SEED = 1;
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);
  private static final int MAX_EFFORT = 10_000;
  private static final int MAX_THREADS = 1_024;

  public CallOptions {
    if (pool != null && (pool < 1 || pool > ProblemDefinition.MAX_POOL)) {
      throw new BadInputException(
          "--pool must be from 1 to " + Words.count(ProblemDefinition.MAX_POOL));
    }
    if (!(effort >= 0 && effort <= MAX_EFFORT)) {
      throw new BadInputException("--effort must be from 0 to " + Words.count(MAX_EFFORT));
    }
    if (threads.stream().anyMatch(count -> count < 1 || count > MAX_THREADS)) {
      throw new BadInputException("--threads must be from 1 to " + Words.count(MAX_THREADS));
    }
    threads = threads.stream().distinct().sorted().toList();
  }

  public CallOptions withPool(int inputs) {
    return new CallOptions(seed, timeout, inputs, threads, effort);
  }

  public boolean searchesEdges() {
    return effort > 0;
  }

  /** Never empty. */
  public List<Integer> threadCounts() {
    return threads.isEmpty() ? List.of(1) : threads;
  }

  public int mostThreads() {
    return Collections.max(threadCounts());
  }
}
