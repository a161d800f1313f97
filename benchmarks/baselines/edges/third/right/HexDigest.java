import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Uses a digit table instead of String.format for each byte. Precondition: none. */
public class HexDigest implements ProblemProvider {
  @Override
  public Problem<byte[], String> problem() {
    return Problem.<byte[], String>named("hex-digest")
        .workload(
            "typical",
            (size, random) -> {
              byte[] bytes = new byte[size];
              random.nextBytes(bytes);
              return bytes;
            })
        .sizes(16, 32, 256)
        .reference("plain", HexDigest::plain)
        .strategy("fast", HexDigest::fast)
        .build();
  }

  private static final char[] DIGITS = "0123456789abcdef".toCharArray();

  static String plain(byte[] bytes) {
    StringBuilder out = new StringBuilder();
    for (byte b : bytes) out.append(String.format("%02x", b));
    return out.toString();
  }

  static String fast(byte[] bytes) {
    char[] out = new char[bytes.length * 2];
    for (int i = 0; i < bytes.length; i++) {
      out[2 * i] = DIGITS[(bytes[i] >> 4) & 15];
      out[2 * i + 1] = DIGITS[bytes[i] & 15];
    }
    return new String(out);
  }
}
