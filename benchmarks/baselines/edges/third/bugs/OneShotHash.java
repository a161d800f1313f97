import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A one-shot variant of a streaming hash reads stripes straight from the input. Its loop stops one
 * stripe early when the length is a multiple of the stripe size. Report:
 * https://github.com/dotnet/runtime/issues/61878
 */
public class OneShotHash implements ProblemProvider {
  @Override
  public Problem<byte[], Integer> problem() {
    return Problem.<byte[], Integer>named("one-shot-hash")
        .workload(
            "typical",
            (size, random) -> {
              byte[] data = new byte[size];
              random.nextBytes(data);
              return data;
            })
        .sizes(100, 1_000)
        .reference("plain", OneShotHash::plain)
        .strategy("fast", OneShotHash::fast)
        .build();
  }

  /** An input on which the two differ. */
  static byte[] witness() {
    byte[] data = new byte[48];
    for (int i = 0; i < data.length; i++) data[i] = (byte) i;
    return data;
  }

  static final int STRIPE = 16, P1 = 0x9E3779B1, P2 = 0x85EBCA77;

  static Integer plain(byte[] data) {
    int[] lanes = {1, 2, 3, 4};
    byte[] held = new byte[STRIPE];
    int count = 0;
    for (byte value : data) {
      held[count++] = value;
      if (count == STRIPE) {
        absorb(lanes, held, 0);
        count = 0;
      }
    }
    return finish(lanes, held, 0, count, data.length);
  }

  static Integer fast(byte[] data) {
    int[] lanes = {1, 2, 3, 4};
    int at = 0;
    for (; data.length - at > STRIPE; at += STRIPE) absorb(lanes, data, at);
    return finish(lanes, data, at, data.length, data.length);
  }

  static void absorb(int[] lanes, byte[] bytes, int at) {
    ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < 4; i++) {
      lanes[i] = Integer.rotateLeft(lanes[i] + view.getInt(at + 4 * i) * P2, 13) * P1;
    }
  }

  static int finish(int[] lanes, byte[] tail, int from, int to, int length) {
    int hash = length;
    for (int lane : lanes) hash = Integer.rotateLeft(hash, 7) + lane;
    for (int i = from; i < to; i++) hash = Integer.rotateLeft(hash + (tail[i] & 255) * P2, 11) * P1;
    return hash ^ hash >>> 15;
  }
}
