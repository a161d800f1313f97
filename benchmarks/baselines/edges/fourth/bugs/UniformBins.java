import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * With equal-width bins, a value's bin is found by one multiplication in place of a search among
 * the edges. A value within rounding error of an edge can be counted on the wrong side of it.
 * Report: https://github.com/numpy/numpy/issues/7628
 */
public class UniformBins implements ProblemProvider {
  @Override
  public Problem<UniformBins.Input, int[]> problem() {
    return Problem.<UniformBins.Input, int[]>named("uniform-bins")
        .workload(
            "typical",
            (size, random) -> {
              double[] values = new double[size];
              for (int i = 0; i < size; i++) values[i] = 50 + 15 * random.nextGaussian();
              return new Input(values, 0, 100, 20);
            })
        .sizes(100, 10_000)
        .reference("plain", UniformBins::plain)
        .strategy("fast", UniformBins::fast)
        .build();
  }

  /** An input on which the two differ. */
  static UniformBins.Input witness() {
    return new Input(new double[] {337, 404, 739}, 2, 2280, 8296);
  }

  public record Input(double[] values, int low, int high, int bins) {}

  static int[] plain(Input in) {
    int bins = in.bins();
    if (bins < 1 || bins > 100_000) throw new IllegalArgumentException("bin count out of range");
    if (in.low() >= in.high()) throw new IllegalArgumentException("empty range");
    double width = ((double) in.high() - in.low()) / bins;
    double[] edges = new double[bins];
    for (int i = 0; i < bins; i++) edges[i] = in.low() + i * width;
    int[] counts = new int[bins];
    for (double value : in.values()) {
      if (!(value >= in.low() && value <= in.high())) continue;
      int from = 0, to = bins;
      while (to - from > 1) {
        int middle = (from + to) >>> 1;
        if (edges[middle] <= value) from = middle;
        else to = middle;
      }
      counts[from]++;
    }
    return counts;
  }

  static int[] fast(Input in) {
    double low = in.low(), high = in.high(), scale = in.bins() / (high - low);
    int[] counts = new int[in.bins()];
    for (double value : in.values()) {
      if (value >= low && value <= high) {
        counts[Math.min((int) ((value - low) * scale), counts.length - 1)]++;
      }
    }
    return counts;
  }
}
