import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Writes a string as UTF-8 in pieces of 64 chars, to keep the scratch buffer small. Each piece is
 * encoded alone, so a surrogate pair that lies across two pieces is replaced. Report:
 * https://github.com/ch-robinson/dotnet-avro/issues/373
 */
public class StringWriteOut implements ProblemProvider {
  @Override
  public Problem<String, byte[]> problem() {
    return Problem.<String, byte[]>named("string-write-out")
        .workload(
            "typical",
            (size, random) -> {
              String[] words = {"order", "shipped", "to", "the", "caf\u00e9", "in", "M\u00fcnchen"};
              StringBuilder text = new StringBuilder();
              while (text.length() < size)
                text.append(words[random.nextInt(words.length)]).append(' ');
              return text.toString();
            })
        .sizes(100, 10_000)
        .reference("plain", StringWriteOut::plain)
        .strategy("fast", StringWriteOut::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "x".repeat(63) + "\ud83d\ude80 launched";
  }

  static final int PIECE = 64;

  static byte[] plain(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static byte[] fast(String text) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
    for (int start = 0; start < text.length(); start += PIECE) {
      int end = Math.min(text.length(), start + PIECE);
      out.writeBytes(text.substring(start, end).getBytes(StandardCharsets.UTF_8));
    }
    return out.toByteArray();
  }
}
