import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Adler-32 is summed in blocks so that the modulus is taken less often. One 32-bit accumulator is
 * left out of the periodic reduction and wraps on long inputs. Report:
 * https://github.com/zlib-ng/zlib-ng/pull/1826
 */
public class BlockChecksum implements ProblemProvider {
  @Override
  public Problem<byte[], Long> problem() {
    return Problem.<byte[], Long>named("block-checksum")
        .workload(
            "typical",
            (size, random) -> {
              byte[] data = new byte[size];
              random.nextBytes(data);
              return data;
            })
        .sizes(100, 10_000)
        .reference("plain", BlockChecksum::plain)
        .strategy("fast", BlockChecksum::fast)
        .build();
  }

  /** An input on which the two differ. */
  static byte[] witness() {
    byte[] data = new byte[600_000];
    Arrays.fill(data, (byte) 0xFF);
    return data;
  }

  static final int BASE = 65521, BLOCK = 32;

  static Long plain(byte[] data) {
    long a = 1, b = 0;
    for (byte value : data) {
      a = (a + (value & 0xFF)) % BASE;
      b = (b + a) % BASE;
    }
    return b << 16 | a;
  }

  static Long fast(byte[] data) {
    int a = 1, i = 0;
    long b = 0;
    for (; i + BLOCK <= data.length; i += BLOCK) {
      int sum = 0, weighted = 0;
      for (int j = 0; j < BLOCK; j++) {
        sum += data[i + j] & 0xFF;
        weighted += (BLOCK - j) * (data[i + j] & 0xFF);
      }
      b += Integer.toUnsignedLong(a * BLOCK) + weighted;
      a += sum;
      if (i % 4096 == 0) b %= BASE;
    }
    for (; i < data.length; i++) {
      a += data[i] & 0xFF;
      b += a;
    }
    return b % BASE << 16 | Integer.remainderUnsigned(a, BASE);
  }
}
