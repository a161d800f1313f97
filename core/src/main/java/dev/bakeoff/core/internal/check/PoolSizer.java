package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Weighs a few inputs and what is prepared from them, to see how many fit in a pool. */
final class PoolSizer {
  static final int MAX_INPUTS = 4_096;
  static final long BUDGET_BYTES = 16L << 20;
  private static final int SAMPLES = 16;

  private final long sharedBytes;
  private final long bytesEach;
  private final Map<String, Long> retained = new HashMap<>();

  /**
   * @param weigh the bytes reachable from some objects, each byte counted once
   */
  PoolSizer(
      IntFunction<Object> inputs,
      IntFunction<InputOrigin> origins,
      int available,
      List<CheckedStrategy> checks,
      ToLongFunction<List<Object>> weigh) {
    List<Object> sample = new ArrayList<>();
    sample.add(inputs.apply(0));
    long first = weigh.applyAsLong(sample);
    long wanted = Math.max(2, Math.min(SAMPLES, BUDGET_BYTES / SAMPLES / Math.max(1, first)));
    while (sample.size() < Math.min(wanted, available)) {
      sample.add(inputs.apply(sample.size()));
    }
    long all = weigh.applyAsLong(sample);
    // What the inputs share, such as a dictionary, is held once however large the pool is.
    bytesEach = sample.size() == 1 ? first : (all - first) / (sample.size() - 1);
    sharedBytes = Math.max(0, first - bytesEach);
    for (CheckedStrategy check : checks) {
      if (check.code.info().prepared()) {
        long sum = 0;
        for (int i = 0; i < sample.size(); i++) {
          Object input = sample.get(i);
          Object prepared = check.prepare(input, origins.apply(i)).answer();
          sum +=
              weigh.applyAsLong(Arrays.asList(input, prepared))
                  - weigh.applyAsLong(Collections.singletonList(input));
        }
        retained.put(check.name(), sum / sample.size());
      }
    }
  }

  int defaultInputs() {
    return (int) Math.max(1, Math.min(MAX_INPUTS, BUDGET_BYTES / Math.max(1, bytesWithPrepared())));
  }

  long liveBytes(int inputs) {
    return sharedBytes + inputs * bytesWithPrepared();
  }

  long bytesEach() {
    return bytesEach;
  }

  @Nullable Long retained(String strategy) {
    return retained.get(strategy);
  }

  private long bytesWithPrepared() {
    return bytesEach + retained.values().stream().mapToLong(bytes -> bytes).max().orElse(0);
  }
}
