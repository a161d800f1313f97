package dev.bakeoff.core.internal;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What is said about a strategy, apart from its code, so that it can leave the child JVM. */
public record StrategyInfo(
    String name,
    @Nullable String summary,
    @Nullable String cost,
    boolean prepared,
    boolean optIn,
    @Nullable String module)
    implements Serializable {

  public static StrategyInfo of(String name, boolean prepared) {
    return new StrategyInfo(name, null, null, prepared, false, null);
  }
}
