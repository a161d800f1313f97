package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What is asked of the counted steps.
 *
 * @param maxCost a strategy whose steps grow faster is rejected
 * @param worst whether to search for the costliest inputs
 */
public record CountOptions(@Nullable Order maxCost, boolean worst) {
  public static Order order(String text) {
    return Order.parse(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    "cannot read the cost '%s'; write it in terms of n, as 1, log n, n, n log n, n^2 or 2^n"
                        .formatted(Words.cut(text, 60))));
  }

  public boolean isDefault() {
    return maxCost == null && !worst;
  }
}
