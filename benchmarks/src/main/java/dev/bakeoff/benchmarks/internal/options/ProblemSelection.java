package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which strategies and inputs of a problem are taken. An empty list means the problem's defaults.
 *
 * @param inputs files, or folders of them
 * @param entries folders of strategies that are compiled apart
 */
public record ProblemSelection(
    List<String> strategies,
    List<String> workloads,
    List<Integer> sizes,
    List<Path> inputs,
    List<Path> entries) {
  public ProblemSelection {
    if (sizes.stream().anyMatch(size -> size < 0)) {
      throw new BadInputException("--size cannot be negative");
    }
  }

  boolean isDefault() {
    return Stream.of(strategies, workloads, sizes, inputs, entries).allMatch(List::isEmpty);
  }
}
