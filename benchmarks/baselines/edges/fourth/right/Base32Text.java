import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Random;

/**
 * Encodes bytes as padded Base32 with a bit buffer instead of a string of binary digits.
 * Precondition: none.
 */
public class Base32Text implements ProblemProvider {
  @Override
  public Problem<byte[], String> problem() {
    return Problem.<byte[], String>named("base32-text")
        .workload("typical", Base32Text::typical)
        .sizes(20, 500)
        .reference("plain", Base32Text::plain)
        .strategy("fast", Base32Text::fast)
        .build();
  }

  private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

  static byte[] typical(int size, Random random) {
    byte[] data = new byte[size];
    random.nextBytes(data);
    return data;
  }

  static String plain(byte[] data) {
    StringBuilder bits = new StringBuilder(), out = new StringBuilder();
    for (byte b : data) bits.append(Integer.toBinaryString(0x100 | (b & 0xFF)).substring(1));
    while (bits.length() % 5 != 0) bits.append('0');
    for (int i = 0; i < bits.length(); i += 5) {
      out.append(ALPHABET.charAt(Integer.parseInt(bits.substring(i, i + 5), 2)));
    }
    while (out.length() % 8 != 0) out.append('=');
    return out.toString();
  }

  static String fast(byte[] data) {
    char[] out = new char[(data.length + 4) / 5 * 8];
    int buffer = 0, held = 0, at = 0;
    for (byte b : data) {
      buffer = buffer << 8 | (b & 0xFF);
      for (held += 8; held >= 5; held -= 5) out[at++] = ALPHABET.charAt(buffer >> (held - 5) & 31);
    }
    if (held > 0) out[at++] = ALPHABET.charAt(buffer << (5 - held) & 31);
    Arrays.fill(out, at, out.length, '=');
    return new String(out);
  }
}
