import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses unsigned 16-bit decimal numbers, giving -1 for anything else. The first four characters
 * are packed into one word by their low bytes, so wide characters whose low byte is that of a digit
 * are read as digits. Report: https://github.com/fastfloat/fast_float/pull/391
 */
public class PortNumbers implements ProblemProvider {
  @Override
  public Problem<List<String>, int[]> problem() {
    return Problem.<List<String>, int[]>named("port-numbers")
        .workload(
            "typical",
            (size, random) -> {
              List<String> fields = new ArrayList<>();
              for (int i = 0; i < size; i++) fields.add(Integer.toString(random.nextInt(65_536)));
              return fields;
            })
        .sizes(100, 10_000)
        .reference("plain", PortNumbers::plain)
        .strategy("fast", PortNumbers::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<String> witness() {
    return List.of("80\u01380");
  }

  static int digits(String field, int from, int value) {
    for (int i = from; i < field.length(); i++) {
      char c = field.charAt(i);
      if (c < '0' || c > '9') return -1;
      value = value * 10 + c - '0';
      if (value > 65_535) return -1;
    }
    return field.isEmpty() ? -1 : value;
  }

  static int[] plain(List<String> fields) {
    return fields.stream().mapToInt(field -> digits(field, 0, 0)).toArray();
  }

  static int[] fast(List<String> fields) {
    int[] values = new int[fields.size()];
    int n = 0;
    for (String field : fields) values[n++] = packed(field);
    return values;
  }

  static int packed(String field) {
    if (field.length() < 4) return digits(field, 0, 0);
    int word = 0;
    for (int i = 0; i < 4; i++) word = word << 8 | field.charAt(i) & 0xFF;
    int lanes = word - 0x30303030;
    if (((lanes | word + 0x46464646) & 0x80808080) != 0) return -1;
    int pairs = (lanes >>> 8 & 0x00FF00FF) * 10 + (lanes & 0x00FF00FF);
    return digits(field, 4, (pairs >>> 16) * 100 + (pairs & 0xFFFF));
  }
}
