import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Locale;

/** Lower-cases an HTTP header name by setting one bit. Precondition: the name is ASCII. */
public class HeaderLowerCase implements ProblemProvider {
  @Override
  public Problem<String, String> problem() {
    return Problem.<String, String>named("header-lower-case")
        .workload(
            "typical",
            random -> {
              String[] names = {
                "Content-Type",
                "Accept",
                "User-Agent",
                "X-Request-ID",
                "ETag",
                "host",
                "Content-MD5"
              };
              return names[random.nextInt(names.length)];
            })
        .reference("plain", HeaderLowerCase::plain)
        .strategy("fast", HeaderLowerCase::fast)
        .build();
  }

  static String plain(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  static String fast(String name) {
    char[] chars = name.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= 'A' && chars[i] <= 'Z') chars[i] |= 0x20;
    }
    return new String(chars);
  }
}
