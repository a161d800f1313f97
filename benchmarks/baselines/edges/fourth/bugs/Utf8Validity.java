import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * UTF-8 is validated in 64-byte blocks, each byte being judged by the three before it. Nothing
 * looks for an unfinished sequence after the last block, so one passes when the input ends exactly
 * where a block does. Report: https://github.com/simdjson/simdjson/issues/1169
 */
public class Utf8Validity implements ProblemProvider {
  @Override
  public Problem<byte[], Boolean> problem() {
    return Problem.<byte[], Boolean>named("utf8-validity")
        .workload(
            "typical",
            (size, random) -> {
              String letters = "abcdefghijklmnopqrstuvwxyz     .,\u00e9\u00fc\u20ac";
              StringBuilder text = new StringBuilder();
              for (int i = 0; i < size; i++) {
                text.append(letters.charAt(random.nextInt(letters.length())));
              }
              return text.toString().getBytes(StandardCharsets.UTF_8);
            })
        .sizes(100, 10_000)
        .reference("plain", Utf8Validity::plain)
        .strategy("fast", Utf8Validity::fast)
        .build();
  }

  /** An input on which the two differ. */
  static byte[] witness() {
    byte[] data = new byte[64];
    Arrays.fill(data, (byte) 'x');
    data[63] = (byte) 0xFF;
    return data;
  }

  static final int BLOCK = 64;

  static Boolean plain(byte[] data) {
    try {
      StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(data));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  static Boolean fast(byte[] data) {
    int p1 = 0, p2 = 0, p3 = 0;
    for (int start = 0; start < data.length; start += BLOCK) {
      // A short last block is padded with zeros.
      byte[] block = Arrays.copyOfRange(data, start, start + BLOCK);
      int bits = p1 | p2 | p3;
      for (byte value : block) bits |= value;
      if ((bits & 0x80) == 0) continue;
      for (byte value : block) {
        int c = value & 0xFF;
        if (misplaced(p3, p2, p1, c)) return false;
        p3 = p2;
        p2 = p1;
        p1 = c;
      }
    }
    return true;
  }

  static boolean misplaced(int p3, int p2, int p1, int c) {
    boolean continues = p1 >= 0xC0 || p2 >= 0xE0 || p3 >= 0xF0;
    if (continues != ((c & 0xC0) == 0x80)) return true;
    return switch (p1) {
      case 0xC0, 0xC1 -> true;
      case 0xE0 -> c < 0xA0;
      case 0xED -> c > 0x9F;
      case 0xF0 -> c < 0x90;
      case 0xF4 -> c > 0x8F;
      default -> p1 > 0xF4;
    };
  }
}
