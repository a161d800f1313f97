package dev.bakeoff.benchmarks.internal.wire;

import dev.bakeoff.benchmarks.internal.trace.MethodId;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;

/**
 * The lines that a strategy ran in a traced JVM, by method.
 *
 * @param timed those that it ran on inputs that a race would time
 * @param untraced classes of which nothing is known
 */
public record ReachedLines(
    Map<MethodId, Set<Integer>> all, Map<MethodId, Set<Integer>> timed, Set<String> untraced)
    implements Serializable {}
