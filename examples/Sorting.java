import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/** Strategies that work in place, and so need {@code .copy}: bakeoff compare Sorting.java */
public class Sorting implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("sorting")
        .workload("random", (size, random) -> random.ints(size).toArray())
        .workload("few-values", (size, random) -> random.ints(size, 0, 8).toArray())
        .sizes(10, 100, 1_000, 10_000)
        .copy(int[]::clone)
        .reference(Contender.of("jdk", Sorting::jdk).cost("O(n log n)"))
        .strategy(Contender.of("insertion", Sorting::insertion).cost("O(n^2)"))
        .strategy(Contender.of("radix", Sorting::radix).cost("O(n)"))
        .example(new int[] {3, -1, 2}, new int[] {-1, 2, 3})
        .build();
  }

  static int[] jdk(int[] values) {
    Arrays.sort(values);
    return values;
  }

  static int[] insertion(int[] values) {
    for (int i = 1; i < values.length; i++) {
      int value = values[i];
      int j = i;
      for (; j > 0 && values[j - 1] > value; j--) {
        values[j] = values[j - 1];
      }
      values[j] = value;
    }
    return values;
  }

  static int[] radix(int[] values) {
    int[] from = values;
    int[] to = new int[values.length];
    for (int shift = 0; shift < 32; shift += 8) {
      int[] starts = new int[257];
      for (int value : from) {
        starts[1 + ((value ^ Integer.MIN_VALUE) >>> shift & 255)]++;
      }
      for (int digit = 1; digit < 256; digit++) {
        starts[digit] += starts[digit - 1];
      }
      for (int value : from) {
        to[starts[(value ^ Integer.MIN_VALUE) >>> shift & 255]++] = value;
      }
      int[] spare = from;
      from = to;
      to = spare;
    }
    return from;
  }
}
