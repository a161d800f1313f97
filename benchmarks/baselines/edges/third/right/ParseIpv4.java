import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Parses a dotted address without splitting it. Precondition: the address is well formed, four
 * decimal octets.
 */
public class ParseIpv4 implements ProblemProvider {
  @Override
  public Problem<String, Long> problem() {
    return Problem.<String, Long>named("parse-ipv4")
        .workload(
            "typical",
            random ->
                (1 + random.nextInt(223))
                    + "."
                    + random.nextInt(256)
                    + "."
                    + random.nextInt(256)
                    + "."
                    + random.nextInt(256))
        .reference("plain", ParseIpv4::plain)
        .strategy("fast", ParseIpv4::fast)
        .build();
  }

  static Long plain(String address) {
    long value = 0;
    for (String part : address.split("\\.")) value = value * 256 + Integer.parseInt(part);
    return value;
  }

  static Long fast(String address) {
    long value = 0;
    int octet = 0;
    for (int i = 0; i < address.length(); i++) {
      char c = address.charAt(i);
      if (c == '.') {
        value = (value << 8) | octet;
        octet = 0;
      } else {
        octet = octet * 10 + (c - '0');
      }
    }
    return (value << 8) | octet;
  }
}
