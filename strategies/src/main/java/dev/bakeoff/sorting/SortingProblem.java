package dev.bakeoff.sorting;

import com.fasterxml.jackson.core.JsonToken;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.internal.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;

/** Puts an array of ints in ascending order. A strategy may sort the array that it is given. */
public final class SortingProblem implements ProblemProvider {
  /** Creates the provider. */
  public SortingProblem() {}

  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("sorting")
        .reference(
            Contender.of("jdk", SortingProblem::jdkSort).summary("Arrays.sort").cost("O(n log n)"))
        .strategy(
            Contender.of("insertion", new InsertionSort())
                .summary("moves each number left into place")
                .cost("O(n^2)"))
        .strategy(
            Contender.of("merge", new MergeSort())
                .summary("sorts the halves, and merges them")
                .cost("O(n log n)"))
        .strategy(
            Contender.of("quick", new NaiveQuicksort())
                .summary("splits at the first number")
                .cost("O(n log n) if shuffled"))
        .strategy(
            Contender.of("three-way", new ThreeWayQuicksort())
                .summary("splits in three at a random number")
                .cost("O(n log n)"))
        .strategy(
            Contender.of("heap", new HeapSort())
                .summary("takes the largest from a heap")
                .cost("O(n log n)"))
        .workload("random", (size, random) -> random.ints(size).toArray())
        .workload(
            "nearly-sorted",
            (size, random) -> IntStream.range(0, size).map(i -> i + random.nextInt(8)).toArray())
        .workload("few-values", (size, random) -> random.ints(size, 0, 4).toArray())
        .sizes(8, 64, 512, 4_096)
        .sizeUnit("numbers")
        .reader(SortingProblem::read)
        .copy(int[]::clone)
        .accepts(numbers -> true)
        .arbitrary(Arbitraries.integers().array(int[].class).ofMaxSize(40))
        .example(new int[] {3, -1, 3, 0}, new int[] {-1, 0, 3, 3})
        .build();
  }

  /** Each JSON array of whole numbers is an input. */
  private static List<int[]> read(Path file) throws IOException {
    List<int[]> inputs = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      new TextInput(in)
          .parseJson(
              true,
              json -> {
                while (json.nextToken() == JsonToken.START_ARRAY) {
                  IntStream.Builder numbers = IntStream.builder();
                  while (json.nextToken() == JsonToken.VALUE_NUMBER_INT) {
                    numbers.add(json.getIntValue());
                  }
                  if (!json.hasToken(JsonToken.END_ARRAY)) {
                    break;
                  }
                  inputs.add(numbers.build().toArray());
                }
                if (json.hasCurrentToken()) {
                  throw new BadInputException(
                      "expected arrays of whole numbers, such as [3, 1, 2]");
                }
              });
    }
    return inputs;
  }

  private static int[] jdkSort(int[] a) {
    Arrays.sort(a);
    return a;
  }
}
