import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.ByteBuffer;
import java.util.Random;

/** Removes the four-byte XOR mask from a WebSocket payload a long at a time. Precondition: none. */
public class FrameUnmask implements ProblemProvider {
  @Override
  public Problem<FrameUnmask.Frame, byte[]> problem() {
    return Problem.<FrameUnmask.Frame, byte[]>named("frame-unmask")
        .workload("typical", FrameUnmask::typical)
        .sizes(125, 2000)
        .reference("plain", FrameUnmask::plain)
        .strategy("fast", FrameUnmask::fast)
        .build();
  }

  public record Frame(int mask, byte[] payload) {}

  static Frame typical(int size, Random random) {
    byte[] payload = new byte[size];
    random.nextBytes(payload);
    return new Frame(random.nextInt(), payload);
  }

  static byte[] plain(Frame frame) {
    byte[] key = ByteBuffer.allocate(4).putInt(frame.mask()).array();
    byte[] out = new byte[frame.payload().length];
    for (int i = 0; i < out.length; i++) out[i] = (byte) (frame.payload()[i] ^ key[i % 4]);
    return out;
  }

  static byte[] fast(Frame frame) {
    byte[] out = frame.payload().clone();
    ByteBuffer view = ByteBuffer.wrap(out);
    long wide = Integer.toUnsignedLong(frame.mask()) * 0x1_0000_0001L;
    int i = 0;
    for (; i + 8 <= out.length; i += 8) view.putLong(i, view.getLong(i) ^ wide);
    for (; i < out.length; i++) out[i] ^= (byte) (frame.mask() >>> (24 - 8 * (i & 3)));
    return out;
  }
}
