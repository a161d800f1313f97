import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * Decodes and lower-cases the ASCII hosts of URLs, giving the empty string for an invalid one. A
 * quick scan returns hosts that need no work as they are, and steps over a percent sign that starts
 * no escape instead of rejecting it. Report: https://github.com/the-moisrex/webpp/issues/783
 */
public class HostNames implements ProblemProvider {
  @Override
  public Problem<List<String>, List<String>> problem() {
    return Problem.<List<String>, List<String>>named("host-names")
        .workload(
            "typical",
            (size, random) -> {
              String[] labels = {"www", "api", "cdn", "mail", "Shop", "static-eu"};
              List<String> hosts = new ArrayList<>();
              for (int i = 0; i < size; i++) {
                String label = labels[random.nextInt(labels.length)];
                hosts.add(label + ".site" + random.nextInt(100) + ".example");
              }
              return hosts;
            })
        .sizes(100, 10_000)
        .reference("plain", HostNames::plain)
        .strategy("fast", HostNames::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<String> witness() {
    return List.of("my%site.example");
  }

  static boolean allowed(char c) {
    return c > ' ' && c < 0x7F && "#%/:<>?@[\\]^|".indexOf(c) < 0;
  }

  static boolean hex(String host, int i) {
    return i < host.length() && host.charAt(i) < 0x80 && Character.digit(host.charAt(i), 16) >= 0;
  }

  static String decode(String host) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < host.length(); i++) {
      char c = host.charAt(i);
      if (c == '%' && hex(host, i + 1) && hex(host, i + 2)) {
        c = (char) Integer.parseInt(host, i + 1, i + 3, 16);
        i += 2;
      }
      if (!allowed(c)) return "";
      out.append(Character.toLowerCase(c));
    }
    return out.toString();
  }

  static List<String> plain(List<String> hosts) {
    return hosts.stream().map(HostNames::decode).toList();
  }

  static List<String> fast(List<String> hosts) {
    return hosts.stream().map(host -> ready(host) ? host : decode(host)).toList();
  }

  static boolean ready(String host) {
    for (int i = 0; i < host.length(); i++) {
      char c = host.charAt(i);
      if (c == '%') {
        if (hex(host, i + 1) && hex(host, i + 2)) return false;
      } else if (!allowed(c) || c >= 'A' && c <= 'Z') {
        return false;
      }
    }
    return true;
  }
}
