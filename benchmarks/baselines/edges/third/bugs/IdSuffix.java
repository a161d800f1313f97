import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A base-32 identifier is validated with a 256-entry lookup table. The separate test of the first
 * character indexes the table without a range check. Report:
 * https://github.com/fxlae/typeid-java/pull/5
 */
public class IdSuffix implements ProblemProvider {
  @Override
  public Problem<String, Boolean> problem() {
    return Problem.<String, Boolean>named("id-suffix")
        .workload(
            "typical",
            random ->
                "0"
                    + random
                        .ints(25, 0, 32)
                        .mapToObj(i -> ALPHABET.substring(i, i + 1))
                        .collect(Collectors.joining()))
        .reference("plain", IdSuffix::plain)
        .strategy("fast", IdSuffix::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return (char) 0x142 + "1".repeat(25);
  }

  static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
  static final Pattern SHAPE = Pattern.compile("[0-7][" + ALPHABET + "]{25}");
  static final byte[] VALUES = new byte[256];

  static {
    Arrays.fill(VALUES, (byte) -1);
    for (int i = 0; i < ALPHABET.length(); i++) VALUES[ALPHABET.charAt(i)] = (byte) i;
  }

  static Boolean plain(String id) {
    return SHAPE.matcher(id).matches();
  }

  static Boolean fast(String id) {
    if (id.length() != 26) return false;
    if (VALUES[id.charAt(0)] > 7) return false;
    for (int i = 0; i < 26; i++) {
      char c = id.charAt(i);
      if (c >= VALUES.length || VALUES[c] < 0) return false;
    }
    return true;
  }
}
