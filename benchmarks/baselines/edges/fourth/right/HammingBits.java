import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.ByteBuffer;
import java.util.Random;

/**
 * Counts the bits in which two fingerprints differ, eight bytes at a time. Precondition: the
 * fingerprints have the same length.
 */
public class HammingBits implements ProblemProvider {
  @Override
  public Problem<HammingBits.Pair, Integer> problem() {
    return Problem.<HammingBits.Pair, Integer>named("hamming-bits")
        .workload("typical", HammingBits::typical)
        .sizes(32, 1000)
        .reference("plain", HammingBits::plain)
        .strategy("fast", HammingBits::fast)
        .build();
  }

  public record Pair(byte[] left, byte[] right) {}

  static Pair typical(int size, Random random) {
    byte[] left = new byte[size], right = new byte[size];
    random.nextBytes(left);
    random.nextBytes(right);
    return new Pair(left, right);
  }

  static int plain(Pair pair) {
    int count = 0;
    for (int i = 0; i < pair.left().length; i++) {
      for (int bit = 0; bit < 8; bit++) {
        if ((pair.left()[i] >> bit & 1) != (pair.right()[i] >> bit & 1)) count++;
      }
    }
    return count;
  }

  static int fast(Pair pair) {
    ByteBuffer left = ByteBuffer.wrap(pair.left()), right = ByteBuffer.wrap(pair.right());
    int count = 0;
    while (right.remaining() >= 8) count += Long.bitCount(left.getLong() ^ right.getLong());
    while (right.hasRemaining()) count += Integer.bitCount((left.get() ^ right.get()) & 0xFF);
    return count;
  }
}
