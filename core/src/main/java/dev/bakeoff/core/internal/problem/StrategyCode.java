package dev.bakeoff.core.internal.problem;

import dev.bakeoff.core.PreparedStrategy;
import dev.bakeoff.core.Strategy;

/**
 * A strategy with its types erased. A plain one is a prepared one whose set-up does nothing. A
 * stateful one prepares from the size, once for all inputs.
 */
public record StrategyCode(
    StrategyInfo info,
    Strategy<Object, Object> prepare,
    PreparedStrategy<Object, Object, Object> solver) {

  /** A strategy that prepares nothing. The benchmark unwraps it, to save a step in every call. */
  public record Plain(Strategy<Object, Object> strategy)
      implements PreparedStrategy<Object, Object, Object> {
    @Override
    public Object solve(Object unused, Object input) throws Exception {
      return strategy.solve(input);
    }
  }

  public static StrategyCode of(String name, Strategy<Object, Object> strategy) {
    return new StrategyCode(StrategyInfo.of(name, false), input -> name, new Plain(strategy));
  }

  public String name() {
    return info.name();
  }
}
