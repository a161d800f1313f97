import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Takes the root mean square of a block of samples with four independent sums. Precondition: none.
 */
public class AudioLoudness implements ProblemProvider {
  @Override
  public Problem<float[], Double> problem() {
    return Problem.<float[], Double>named("audio-loudness")
        .workload("typical", AudioLoudness::typical)
        .sizes(128, 2048)
        .tolerance(1e-10)
        .reference("plain", AudioLoudness::plain)
        .strategy("fast", AudioLoudness::fast)
        .build();
  }

  static float[] typical(int size, Random random) {
    float[] samples = new float[size];
    double step = 0.02 + 0.2 * random.nextDouble();
    for (int i = 0; i < size; i++) {
      samples[i] = (float) (0.6 * Math.sin(i * step) + 0.05 * random.nextGaussian());
    }
    return samples;
  }

  static double plain(float[] samples) {
    if (samples.length == 0) return 0;
    double energy = 0;
    for (double sample : samples) energy += sample * sample;
    return Math.sqrt(energy / samples.length);
  }

  static double fast(float[] samples) {
    if (samples.length == 0) return 0;
    double a = 0, b = 0, c = 0, d = 0;
    int i = 0;
    for (; i + 3 < samples.length; i += 4) {
      a += (double) samples[i] * samples[i];
      b += (double) samples[i + 1] * samples[i + 1];
      c += (double) samples[i + 2] * samples[i + 2];
      d += (double) samples[i + 3] * samples[i + 3];
    }
    for (; i < samples.length; i++) a += (double) samples[i] * samples[i];
    return Math.sqrt((a + b + (c + d)) / samples.length);
  }
}
