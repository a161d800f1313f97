import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Base64;

/**
 * Base64 is decoded 64 characters at a time and the rest goes to a scalar routine, whose count of
 * zero means failure. When the blocks leave no rest, valid input is taken for a failure and nothing
 * comes back. Report: https://github.com/powturbo/Turbo-Base64/issues/18
 */
public class Base64Blocks implements ProblemProvider {
  @Override
  public Problem<String, byte[]> problem() {
    return Problem.<String, byte[]>named("base64-blocks")
        .workload(
            "typical",
            (size, random) -> {
              byte[] data = new byte[size];
              random.nextBytes(data);
              return Base64.getEncoder().encodeToString(data);
            })
        .sizes(100, 10_000)
        .reference("plain", Base64Blocks::plain)
        .strategy("fast", Base64Blocks::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "QUJD".repeat(32);
  }

  static final int BLOCK = 64;
  static final int[] VALUES = new int[128];

  static {
    String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int c = 0; c < VALUES.length; c++) VALUES[c] = alphabet.indexOf(c);
  }

  static byte[] plain(String text) {
    return Base64.getDecoder().decode(text);
  }

  static byte[] fast(String text) {
    byte[] out = new byte[text.length() / 4 * 3 + 2];
    int whole = text.length() & -BLOCK, n = 0, errors = 0;
    for (int start = 0; start < whole; start += BLOCK) {
      for (int i = start; i < start + BLOCK; i += 4) {
        int group =
            value(text, i) << 18
                | value(text, i + 1) << 12
                | value(text, i + 2) << 6
                | value(text, i + 3);
        errors |= group;
        out[n++] = (byte) (group >> 16);
        out[n++] = (byte) (group >> 8);
        out[n++] = (byte) group;
      }
    }
    int rest = scalar(text, whole, out, n);
    return rest == 0 || errors < 0 ? new byte[0] : Arrays.copyOf(out, n + rest);
  }

  static int value(String text, int i) {
    char c = text.charAt(i);
    return c < VALUES.length ? VALUES[c] : -1;
  }

  static int scalar(String text, int from, byte[] out, int at) {
    int count = 0, bits = 0, held = 0;
    for (int i = from; i < text.length() && text.charAt(i) != '='; i++) {
      int value = value(text, i);
      if (value < 0) return 0;
      bits = bits << 6 | value;
      held += 6;
      if (held >= 8) {
        held -= 8;
        out[at + count++] = (byte) (bits >> held);
      }
    }
    return count;
  }
}
