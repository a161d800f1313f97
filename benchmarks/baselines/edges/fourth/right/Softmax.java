import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Random;

/**
 * Turns scores into probabilities with one exponential for each score and one division in all.
 * Precondition: none.
 */
public class Softmax implements ProblemProvider {
  @Override
  public Problem<double[], double[]> problem() {
    return Problem.<double[], double[]>named("softmax")
        .workload("typical", Softmax::typical)
        .sizes(50, 1000)
        .tolerance(1e-9)
        .reference("plain", Softmax::plain)
        .strategy("fast", Softmax::fast)
        .build();
  }

  static double[] typical(int size, Random random) {
    double[] scores = new double[size];
    for (int i = 0; i < size; i++) scores[i] = 3 * random.nextGaussian();
    return scores;
  }

  static double[] plain(double[] scores) {
    double peak = Arrays.stream(scores).max().orElse(0);
    double total = Arrays.stream(scores).map(score -> Math.exp(score - peak)).sum();
    return Arrays.stream(scores).map(score -> Math.exp(score - peak) / total).toArray();
  }

  static double[] fast(double[] scores) {
    double peak = Double.NEGATIVE_INFINITY, total = 0;
    for (double score : scores) peak = Math.max(peak, score);
    double[] shares = new double[scores.length];
    for (int i = 0; i < scores.length; i++) {
      shares[i] = Math.exp(scores[i] - peak);
      total += shares[i];
    }
    double scale = 1 / total;
    for (int i = 0; i < shares.length; i++) shares[i] *= scale;
    return shares;
  }
}
