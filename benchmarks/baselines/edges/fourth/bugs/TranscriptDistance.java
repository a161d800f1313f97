import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Edit distance is bit-parallel while the shorter text fits ten words, and beyond that keeps two
 * rows of the table in place of all of it. The first cell of a reused row is never updated, so
 * dropping the start of the shorter text costs too little. Report:
 * https://github.com/roy-ht/editdistance/pull/103
 */
public class TranscriptDistance implements ProblemProvider {
  @Override
  public Problem<Texts, Integer> problem() {
    return Problem.<Texts, Integer>named("transcript-distance")
        .workload(
            "typical",
            (size, random) -> {
              String letters = "abcdefghijklmnopqrstuvwxyz    ";
              StringBuilder expected = new StringBuilder(), heard = new StringBuilder();
              for (int i = 0; i < size; i++) {
                char c = letters.charAt(random.nextInt(letters.length()));
                expected.append(c);
                int roll = random.nextInt(20);
                if (roll == 0) heard.append(letters.charAt(random.nextInt(letters.length())));
                else if (roll > 1) heard.append(c);
              }
              return new Texts(expected.toString(), heard.toString());
            })
        .sizes(50, 500)
        .reference("plain", TranscriptDistance::plain)
        .strategy("fast", TranscriptDistance::fast)
        .build();
  }

  /** An input on which the two differ. */
  static Texts witness() {
    String shared = "one two three ".repeat(50);
    return new Texts("WELL" + shared, shared + "AND SO ON");
  }

  public record Texts(String expected, String heard) {}

  static Integer plain(Texts texts) {
    String a = texts.expected(), b = texts.heard();
    int[][] table = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          table[i][j] = i + j;
        } else {
          int change = table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
          table[i][j] = Math.min(change, 1 + Math.min(table[i - 1][j], table[i][j - 1]));
        }
      }
    }
    return table[a.length()][b.length()];
  }

  static Integer fast(Texts texts) {
    String a = texts.expected(), b = texts.heard();
    String shorter = a.length() < b.length() ? a : b, longer = a.length() < b.length() ? b : a;
    return shorter.length() <= 640 ? bitParallel(shorter, longer) : twoRows(shorter, longer);
  }

  static int bitParallel(String a, String b) {
    int words = (a.length() + 63) / 64, distance = a.length();
    Map<Character, long[]> places = new HashMap<>();
    for (int i = 0; i < a.length(); i++) {
      places.computeIfAbsent(a.charAt(i), c -> new long[words])[i / 64] |= 1L << i;
    }
    long[] up = new long[words], down = new long[words], nowhere = new long[words];
    Arrays.fill(up, -1L);
    for (int j = 0; j < b.length(); j++) {
      long[] equal = places.getOrDefault(b.charAt(j), nowhere);
      long carryUp = 1, carryDown = 0;
      for (int w = 0; w < words; w++) {
        long x = equal[w] | carryDown;
        long same = ((x & up[w]) + up[w] ^ up[w]) | x | down[w];
        long rises = down[w] | ~(same | up[w]), falls = same & up[w];
        long shifted = rises << 1 | carryUp;
        up[w] = falls << 1 | carryDown | ~(same | shifted);
        down[w] = same & shifted;
        int top = w == words - 1 ? (a.length() - 1) % 64 : 63;
        carryUp = rises >>> top & 1;
        carryDown = falls >>> top & 1;
      }
      distance += (int) (carryUp - carryDown);
    }
    return distance;
  }

  static int twoRows(String a, String b) {
    int[] above = new int[b.length() + 1], row = new int[b.length() + 1];
    Arrays.setAll(above, j -> j);
    row[0] = 1;
    for (int i = 0; i < a.length(); i++) {
      for (int j = 1; j <= b.length(); j++) {
        int change = above[j - 1] + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(change, 1 + Math.min(above[j], row[j - 1]));
      }
      int[] spare = above;
      above = row;
      row = spare;
    }
    return above[b.length()];
  }
}
