package dev.bakeoff.sorting;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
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
        .copy(int[]::clone)
        .accepts(numbers -> true)
        .arbitrary(Arbitraries.integers().array(int[].class).ofMaxSize(40))
        .example(new int[] {3, -1, 3, 0}, new int[] {-1, 0, 3, 3})
        .build();
  }

  private static int[] jdkSort(int[] a) {
    Arrays.sort(a);
    return a;
  }
}
