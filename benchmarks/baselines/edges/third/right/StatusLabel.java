import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Takes the label of a common status code from a cache, and builds the others. Precondition: none.
 */
public class StatusLabel implements ProblemProvider {
  @Override
  public Problem<Integer, String> problem() {
    return Problem.<Integer, String>named("status-label")
        .workload(
            "typical",
            random -> {
              int[] codes = {200, 200, 200, 200, 201, 204, 301, 304, 400, 404, 500, 503};
              return codes[random.nextInt(codes.length)];
            })
        .reference("plain", StatusLabel::plain)
        .strategy("fast", StatusLabel::fast)
        .build();
  }

  private static final String[] CACHE = new String[500];

  static {
    for (int i = 0; i < CACHE.length; i++) CACHE[i] = plain(100 + i);
  }

  static String plain(Integer code) {
    return "http.status." + code / 100 + "xx." + code;
  }

  static String fast(Integer code) {
    return code >= 100 && code < 600 ? CACHE[code - 100] : plain(code);
  }
}
