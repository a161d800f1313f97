import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Calls are memoised under a key made by writing the arguments one after the other. With no
 * separator, different arguments can spell the same key. Report:
 * https://github.com/dgilland/cacheout/pull/44
 */
public class MemoisedCalls implements ProblemProvider {
  public record Call(int first, int second) {}

  @Override
  public Problem<List<MemoisedCalls.Call>, List<Long>> problem() {
    return Problem.<List<MemoisedCalls.Call>, List<Long>>named("memoised-calls")
        .workload(
            "typical",
            (size, random) ->
                Stream.generate(
                        () -> new Call(random.nextInt(1_000_000), random.nextInt(1_000_000)))
                    .limit(size)
                    .toList())
        .sizes(10, 100)
        .reference("plain", MemoisedCalls::plain)
        .strategy("fast", MemoisedCalls::fast)
        .build();
  }

  /** An input on which the two differ. */
  static List<MemoisedCalls.Call> witness() {
    return List.of(new Call(4, 16), new Call(41, 6));
  }

  static List<Long> plain(List<Call> calls) {
    List<Long> results = new ArrayList<>();
    for (Call call : calls) results.add(leastCommonMultiple(call));
    return results;
  }

  static List<Long> fast(List<Call> calls) {
    Map<String, Long> memo = new HashMap<>();
    List<Long> results = new ArrayList<>();
    for (Call call : calls) {
      String key = "lcm" + call.first() + call.second();
      results.add(memo.computeIfAbsent(key, unused -> leastCommonMultiple(call)));
    }
    return results;
  }

  static long leastCommonMultiple(Call call) {
    BigInteger a = BigInteger.valueOf(call.first()), b = BigInteger.valueOf(call.second());
    if (a.signum() == 0 || b.signum() == 0) return 0;
    return a.multiply(b).abs().divide(a.gcd(b)).longValue();
  }
}
