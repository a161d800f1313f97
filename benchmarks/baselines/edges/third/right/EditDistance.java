import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;

/** Skips the common prefix and suffix and keeps one row of the table. Precondition: none. */
public class EditDistance implements ProblemProvider {
  @Override
  public Problem<Words, Integer> problem() {
    return Problem.<Words, Integer>named("edit-distance")
        .workload(
            "typical",
            (size, random) -> {
              char[] word = new char[size];
              for (int i = 0; i < size; i++) word[i] = (char) ('a' + random.nextInt(26));
              StringBuilder typed = new StringBuilder();
              for (char c : word) {
                if (random.nextInt(20) == 0) continue;
                typed.append(random.nextInt(10) == 0 ? (char) ('a' + random.nextInt(26)) : c);
              }
              return new Words(new String(word), typed.toString());
            })
        .sizes(10, 100)
        .reference("plain", EditDistance::plain)
        .strategy("fast", EditDistance::fast)
        .build();
  }

  public record Words(String a, String b) {}

  static Integer plain(Words w) {
    String a = w.a(), b = w.b();
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) d[i][0] = i;
    for (int j = 0; j <= b.length(); j++) d[0][j] = j;
    for (int i = 1; i <= a.length(); i++) {
      for (int j = 1; j <= b.length(); j++) {
        int cost = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
        d[i][j] = Math.min(d[i - 1][j - 1] + cost, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
      }
    }
    return d[a.length()][b.length()];
  }

  static Integer fast(Words w) {
    String a = w.a(), b = w.b();
    int from = 0, endA = a.length(), endB = b.length();
    while (from < endA && from < endB && a.charAt(from) == b.charAt(from)) from++;
    while (endA > from && endB > from && a.charAt(endA - 1) == b.charAt(endB - 1)) {
      endA--;
      endB--;
    }
    int[] row = new int[endB - from + 1];
    Arrays.setAll(row, j -> j);
    for (int i = from; i < endA; i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int above = row[j];
        int cost = a.charAt(i) == b.charAt(from + j - 1) ? 0 : 1;
        row[j] = Math.min(diagonal + cost, Math.min(above, row[j - 1]) + 1);
        diagonal = above;
      }
    }
    return row[row.length - 1];
  }
}
