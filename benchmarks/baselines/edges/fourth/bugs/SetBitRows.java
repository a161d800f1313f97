import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The set bits of a range are listed a word at a time. The mask for the first word comes out empty
 * when the range begins at a positive multiple of 64, and that word's rows are lost. Report:
 * https://github.com/facebookincubator/velox/issues/3255
 */
public class SetBitRows implements ProblemProvider {
  @Override
  public Problem<SetBitRows.Input, int[]> problem() {
    return Problem.<SetBitRows.Input, int[]>named("set-bit-rows")
        .workload(
            "typical",
            (size, random) -> {
              long[] words = new long[(size + 63) / 64];
              for (int i = 0; i < words.length; i++) words[i] = random.nextLong();
              return new Input(words, 0, size);
            })
        .sizes(100, 10_000)
        .reference("plain", SetBitRows::plain)
        .strategy("fast", SetBitRows::fast)
        .build();
  }

  /** An input on which the two differ. */
  static SetBitRows.Input witness() {
    return new Input(new long[] {5, 6, 7}, 64, 150);
  }

  public record Input(long[] words, int begin, int end) {}

  static int[] plain(Input in) {
    Objects.checkFromToIndex(in.begin(), in.end(), in.words().length * 64);
    return IntStream.range(in.begin(), in.end())
        .filter(row -> (in.words()[row / 64] >>> (row % 64) & 1) != 0)
        .toArray();
  }

  static int[] fast(Input in) {
    int begin = in.begin(), end = in.end();
    if (end <= begin) return new int[0];
    int[] rows = new int[end - begin];
    int count = 0, first = begin / 64, last = (end - 1) / 64;
    for (int w = first; w <= last; w++) {
      long word = in.words()[w];
      if (w == first && begin != 0) word &= topBits(64 - begin % 64);
      if (w == last && end % 64 != 0) word &= bottomBits(end % 64);
      for (; word != 0; word &= word - 1) rows[count++] = w * 64 + Long.numberOfTrailingZeros(word);
    }
    return Arrays.copyOf(rows, count);
  }

  static long bottomBits(int n) {
    return (1L << n) - 1;
  }

  static long topBits(int n) {
    return bottomBits(n) << (64 - n);
  }
}
