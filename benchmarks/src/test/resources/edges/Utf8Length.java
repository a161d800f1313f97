import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.nio.charset.StandardCharsets;

/** Half of a surrogate pair is encoded as one question mark, and counted as three bytes. */
public class Utf8Length implements ProblemProvider {
  @Override
  public Problem<String, Integer> problem() {
    return Problem.<String, Integer>named("utf8-length")
        .workload("letters", (size, random) -> "a".repeat(size))
        .sizes(10, 100)
        .reference("encode", text -> text.getBytes(StandardCharsets.UTF_8).length)
        .strategy(
            "count",
            text ->
                text.codePoints()
                    .map(c -> c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4)
                    .sum())
        .build();
  }
}
