import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/**
 * Sorted unsigned 32-bit ids are stored as bit-packed gaps in blocks of 128 and read back. A block
 * whose gaps need all 32 bits takes a special-cased copy that disagrees with the reader about
 * whether it holds gaps or ids. Report: https://github.com/quickwit-oss/bitpacking/issues/17
 */
public class PackedGaps implements ProblemProvider {
  @Override
  public Problem<int[], int[]> problem() {
    return Problem.<int[], int[]>named("packed-gaps")
        .workload(
            "typical",
            (size, random) -> {
              int[] ids = new int[size];
              for (int i = 0, id = 0; i < size; i++) ids[i] = id += 1 + random.nextInt(100);
              return ids;
            })
        .sizes(1_000, 10_000)
        .reference("plain", PackedGaps::plain)
        .strategy("fast", PackedGaps::fast)
        .build();
  }

  /** An input on which the two differ. */
  static int[] witness() {
    int[] ids = new int[BLOCK];
    Arrays.fill(ids, 1 << 31);
    return ids;
  }

  static final int BLOCK = 128;

  static int[] plain(int[] ids) {
    int[] gaps = new int[ids.length], out = new int[ids.length];
    for (int i = 0, previous = 0; i < ids.length; previous = ids[i++]) {
      if (Integer.compareUnsigned(ids[i], previous) < 0) {
        throw new IllegalArgumentException("ids are not sorted");
      }
      gaps[i] = ids[i] - previous;
    }
    for (int i = 0, id = 0; i < ids.length; i++) out[i] = id += gaps[i];
    return out;
  }

  static int[] fast(int[] ids) {
    int[] out = new int[ids.length];
    int at = 0;
    for (; at + BLOCK <= ids.length; at += BLOCK) {
      int base = at == 0 ? 0 : ids[at - 1], bits = 0;
      for (int i = at, previous = base; i < at + BLOCK; previous = ids[i++]) {
        bits |= ids[i] - previous;
      }
      int width = 32 - Integer.numberOfLeadingZeros(bits);
      unpack(pack(ids, at, base, width), width, base, out, at);
    }
    System.arraycopy(ids, at, out, at, ids.length - at);
    return out;
  }

  static int[] pack(int[] ids, int at, int previous, int width) {
    if (width == 32) return Arrays.copyOfRange(ids, at, at + BLOCK);
    int[] words = new int[BLOCK * width / 32];
    long pending = 0;
    for (int i = at, held = 0, w = 0; i < at + BLOCK; previous = ids[i++]) {
      pending |= Integer.toUnsignedLong(ids[i] - previous) << held;
      held += width;
      if (held >= 32) {
        words[w++] = (int) pending;
        pending >>>= 32;
        held -= 32;
      }
    }
    return words;
  }

  static void unpack(int[] words, int width, int id, int[] out, int at) {
    long pending = 0, mask = (1L << width) - 1;
    for (int i = at, held = 0, w = 0; i < at + BLOCK; i++) {
      if (held < width) {
        pending |= Integer.toUnsignedLong(words[w++]) << held;
        held += 32;
      }
      out[i] = id += (int) (pending & mask);
      pending >>>= width;
      held -= width;
    }
  }
}
