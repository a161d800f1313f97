import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * The position of the first maximum is tracked in eight lanes. A lane lets an equal value replace
 * its best, and the lanes are merged without comparing positions, so a repeated maximum can be
 * reported at a later place. Report: https://github.com/gnuradio/volk/pull/289
 */
public class PeakIndex implements ProblemProvider {
  @Override
  public Problem<float[], Integer> problem() {
    return Problem.<float[], Integer>named("peak-index")
        .workload(
            "typical",
            (size, random) -> {
              float[] samples = new float[size];
              for (int i = 0; i < size; i++) samples[i] = (float) random.nextGaussian();
              return samples;
            })
        .sizes(100, 10_000)
        .reference("plain", PeakIndex::plain)
        .strategy("fast", PeakIndex::fast)
        .build();
  }

  /** An input on which the two differ. */
  static float[] witness() {
    return new float[] {1, 9, 2, 3, 4, 5, 6, 7, 9, 1, 2, 3, 4, 5, 6, 7};
  }

  static final int LANES = 8;

  static Integer plain(float[] samples) {
    int at = -1;
    for (int i = 0; i < samples.length; i++) {
      if (Float.isNaN(samples[i])) throw new IllegalArgumentException("sample is NaN");
      if (at < 0 || samples[i] > samples[at]) at = i;
    }
    return at;
  }

  static Integer fast(float[] samples) {
    int at = -1, i = 0;
    if (samples.length >= LANES) {
      float[] best = new float[LANES];
      int[] where = new int[LANES];
      Arrays.fill(best, Float.NEGATIVE_INFINITY);
      for (; i + LANES <= samples.length; i += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
          if (best[lane] > samples[i + lane]) continue;
          best[lane] = samples[i + lane];
          where[lane] = i + lane;
        }
      }
      at = where[0];
      for (int lane = 1; lane < LANES; lane++) if (best[lane] > samples[at]) at = where[lane];
    }
    for (; i < samples.length; i++) if (at < 0 || samples[i] > samples[at]) at = i;
    return at;
  }
}
