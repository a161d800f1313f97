import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Lower-cases text, taking leading ASCII 16 characters at a time and giving only the rest to the
 * general routine. A capital sigma at the start of that rest cannot see the letter before it and
 * misses its word-final form. Report: https://github.com/rust-lang/rust/issues/124714
 */
public class LowerCaseText implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("lower-case-text")
        .workload(
            "typical",
            (size, random) -> {
              String[] words = {
                "The", "Quick", "brown", "FOX", "jumps", "over", "Paris", "Caf\u00e9"
              };
              StringBuilder text = new StringBuilder();
              while (text.length() < size)
                text.append(words[random.nextInt(words.length)]).append(' ');
              return text.toString();
            })
        .sizes(100, 10_000)
        .reference("plain", LowerCaseText::plain)
        .strategy("fast", LowerCaseText::fast)
        .build();
  }

  /** An input on which the two differ. */
  static String witness() {
    return "Q".repeat(16) + "\u03a3";
  }

  static final int BLOCK = 16;

  static String plain(String text) {
    int[] points = text.codePoints().toArray();
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < points.length; i++) {
      if (points[i] == 0x3A3 && cased(points, i, -1) && !cased(points, i, 1)) out.append('\u03c2');
      else if (points[i] == 0x130) out.append("i\u0307");
      else out.appendCodePoint(Character.toLowerCase(points[i]));
    }
    return out.toString();
  }

  /** Whether the nearest character that counts, in the given direction, has a case. */
  static boolean cased(int[] points, int from, int step) {
    for (int i = from + step; i >= 0 && i < points.length; i += step) {
      int c = points[i];
      if (ignorable(c)) continue;
      return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }
    return false;
  }

  static boolean ignorable(int c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.FORMAT -> true;
      case Character.MODIFIER_LETTER, Character.MODIFIER_SYMBOL -> true;
      default -> "'.:\u00b7\u2018\u2019".indexOf(c) >= 0;
    };
  }

  static String fast(String text) {
    StringBuilder out = new StringBuilder(text.length());
    char[] block = new char[BLOCK];
    int done = 0;
    for (; done + BLOCK <= text.length(); done += BLOCK) {
      int bits = 0;
      for (int j = 0; j < BLOCK; j++) {
        char c = text.charAt(done + j);
        bits |= c;
        block[j] = c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c;
      }
      if (bits >= 0x80) break;
      out.append(block);
    }
    return out.append(plain(text.substring(done))).toString();
  }
}
