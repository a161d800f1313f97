import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Bucket sort of values in [0, 1), whose worst case is O(n^2) when unsorted values crowd into one
 * bucket.
 */
public class BucketSort implements ProblemProvider {
  @Override
  public Problem<double[], double[]> problem() {
    return Problem.<double[], double[]>named("bucket-sort")
        .workload("typical", (size, random) -> random.doubles(size).toArray())
        .accepts(values -> Arrays.stream(values).allMatch(v -> v >= 0 && v < 1))
        .sizes(500, 2000)
        .reference(Contender.<double[], double[]>of("subject", BucketSort::solve).cost("O(n)"))
        .build();
  }

  static double[] solve(double[] values) {
    int n = values.length;
    List<List<Double>> buckets = new ArrayList<>();
    for (int i = 0; i < n; i++) buckets.add(new ArrayList<>());
    for (double value : values) {
      List<Double> bucket = buckets.get((int) (value * n));
      int at = bucket.size();
      while (at > 0 && bucket.get(at - 1) > value) at--;
      bucket.add(at, value);
    }
    double[] sorted = new double[n];
    int next = 0;
    for (List<Double> bucket : buckets) {
      for (double value : bucket) sorted[next++] = value;
    }
    return sorted;
  }
}
