package dev.bakeoff.core.internal.problem;

import dev.bakeoff.core.BadInputException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What is said about a strategy, apart from its code, so that it can leave the child JVM. */
public record StrategyInfo(
    String name,
    @Nullable String summary,
    @Nullable String cost,
    boolean prepared,
    boolean stateful,
    boolean optIn,
    @Nullable String module,
    Sizes sizes)
    implements Serializable {

  /** The sizes that it is meant for, both ends included. */
  public record Sizes(int from, int to) implements Serializable {
    public static final Sizes ALL = new Sizes(0, Integer.MAX_VALUE);

    public Sizes {
      if (from < 0 || to < from) {
        throw new BadInputException("Contender.sizes(%d, %d) holds no size".formatted(from, to));
      }
    }

    /** Inputs that have no size are for everyone. */
    public boolean hold(@Nullable Integer size) {
      return size == null || (from <= size && size <= to);
    }
  }

  public static StrategyInfo of(String name, boolean prepared) {
    return new StrategyInfo(name, null, null, prepared, false, false, null, Sizes.ALL);
  }

  /** The same strategy, with neither preparation nor state, or with state. */
  public StrategyInfo withState(boolean kept) {
    return new StrategyInfo(name, summary, cost, false, kept, optIn, module, sizes);
  }

  public StrategyInfo withText(@Nullable String idea, @Nullable String claimedCost) {
    return new StrategyInfo(name, idea, claimedCost, prepared, stateful, optIn, module, sizes);
  }

  public StrategyInfo asOptIn() {
    return new StrategyInfo(name, summary, cost, prepared, stateful, true, module, sizes);
  }

  public StrategyInfo withModule(String needed) {
    return new StrategyInfo(name, summary, cost, prepared, stateful, optIn, needed, sizes);
  }

  public StrategyInfo withSizes(Sizes meant) {
    return new StrategyInfo(name, summary, cost, prepared, stateful, optIn, module, meant);
  }
}
