import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Base64;

/**
 * Base64 is produced chunk by chunk to bound the working memory. The chunk size is not a multiple
 * of three, so padding appears inside the output of longer inputs. Report:
 * https://github.com/cashubtc/cashu-ts/pull/905
 */
public class ChunkedEncoding implements ProblemProvider {
  @Override
  public Problem<byte[], String> problem() {
    return Problem.<byte[], String>named("chunked-encoding")
        .workload(
            "typical",
            (size, random) -> {
              byte[] data = new byte[size];
              random.nextBytes(data);
              return data;
            })
        .sizes(100, 10_000)
        .reference("plain", ChunkedEncoding::plain)
        .strategy("fast", ChunkedEncoding::fast)
        .build();
  }

  /** An input on which the two differ. */
  static byte[] witness() {
    return new byte[40_000];
  }

  static final int CHUNK = 32_768;

  static String plain(byte[] data) {
    return Base64.getEncoder().encodeToString(data);
  }

  static String fast(byte[] data) {
    StringBuilder out = new StringBuilder(data.length / 3 * 4 + 4);
    for (int at = 0; at < data.length; at += CHUNK) {
      byte[] chunk = Arrays.copyOfRange(data, at, Math.min(data.length, at + CHUNK));
      out.append(Base64.getEncoder().encodeToString(chunk));
    }
    return out.toString();
  }
}
