package dev.bakeoff.benchmarks.internal.options;

import java.util.List;

/**
 * Which forks follow a race to look into it.
 *
 * @param why whether to find the lines that take the time
 * @param profilers JMH's, by name
 */
public record ProfileOptions(boolean why, List<String> profilers) {}
