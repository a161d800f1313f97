import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.charset.StandardCharsets;
import java.util.Random;

/**
 * Counts the code points of a message by skipping continuation bytes instead of decoding it.
 * Precondition: the bytes are well-formed UTF-8.
 */
public class Utf8CodePoints implements ProblemProvider {
  @Override
  public Problem<byte[], Integer> problem() {
    return Problem.<byte[], Integer>named("utf8-code-points")
        .workload("typical", Utf8CodePoints::typical)
        .sizes(50, 500)
        .reference("plain", Utf8CodePoints::plain)
        .strategy("fast", Utf8CodePoints::fast)
        .build();
  }

  static byte[] typical(int size, Random random) {
    String[] words = {
      "hello", "see", "you", "at", "the", "caf\u00e9", "12\u20ac", "\u6771\u4eac", "\ud83d\ude42"
    };
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size; i++) text.append(words[random.nextInt(words.length)]).append(' ');
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  static int plain(byte[] message) {
    String text = new String(message, StandardCharsets.UTF_8);
    return text.codePointCount(0, text.length());
  }

  static int fast(byte[] message) {
    int count = 0;
    for (byte b : message) if ((b & 0xC0) != 0x80) count++;
    return count;
  }
}
