package dev.bakeoff.core.internal;

import dev.bakeoff.core.PreparedStrategy;
import dev.bakeoff.core.Strategy;

/** A strategy with its types erased. A plain one is a prepared one whose set-up does nothing. */
public record Entrant(
    Listing listing,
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

  public static Entrant of(String name, Strategy<Object, Object> strategy) {
    return new Entrant(Listing.of(name, false), input -> name, new Plain(strategy));
  }

  public String name() {
    return listing.name();
  }
}
