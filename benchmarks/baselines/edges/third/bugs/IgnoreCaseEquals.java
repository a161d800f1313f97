import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Locale;
import java.util.Random;

/**
 * ASCII text is compared two characters at a time with a mask that marks the letters. The mask also
 * marks the backtick, which then equals the at sign. Report:
 * https://github.com/dotnet/runtime/issues/45889
 */
public class IgnoreCaseEquals implements ProblemProvider {
  public record Pair(String left, String right) {}

  @Override
  public Problem<IgnoreCaseEquals.Pair, Boolean> problem() {
    return Problem.<IgnoreCaseEquals.Pair, Boolean>named("ignore-case-equals")
        .workload(
            "typical",
            (size, random) -> {
              String name = word(size, random);
              return new Pair(name, name.toUpperCase(Locale.ROOT));
            })
        .sizes(10, 100)
        .reference("plain", IgnoreCaseEquals::plain)
        .strategy("fast", IgnoreCaseEquals::fast)
        .build();
  }

  /** An input on which the two differ. */
  static IgnoreCaseEquals.Pair witness() {
    return new Pair("x`yz", "x@yz");
  }

  static Boolean plain(Pair p) {
    return p.left().equalsIgnoreCase(p.right());
  }

  static Boolean fast(Pair p) {
    String a = p.left(), b = p.right();
    if (b == null || a.length() != b.length()) return plain(p);
    for (int i = 0; i < a.length(); i += 2) {
      int x = two(a, i), y = two(b, i);
      if (((x | y) & 0xFF80FF80) != 0) return plain(p);
      int fromA = x + 0x003F003F;
      int pastZ = (x | 0x00200020) + 0x00050005;
      int caseBits = (fromA & ~pastZ & 0x00800080) >>> 2;
      if (((x ^ y) & ~caseBits) != 0) return false;
    }
    return true;
  }

  static int two(String s, int i) {
    return s.charAt(i) | (i + 1 < s.length() ? s.charAt(i + 1) << 16 : 0);
  }

  static String word(int length, Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) text.append((char) ('a' + random.nextInt(26)));
    return text.toString();
  }
}
