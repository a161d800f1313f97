package dev.bakeoff.core.internal;

import dev.bakeoff.core.PreparedStrategy;
import dev.bakeoff.core.Strategy;

/** A strategy with its types erased. A plain one is a prepared one whose set-up does nothing. */
public record Entrant(
    Listing listing,
    Strategy<Object, Object> prepare,
    PreparedStrategy<Object, Object, Object> solver) {

  public static Entrant of(String name, Strategy<Object, Object> strategy) {
    return new Entrant(
        Listing.of(name, false), input -> name, (unused, input) -> strategy.solve(input));
  }

  public String name() {
    return listing.name();
  }
}
