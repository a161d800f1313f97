package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one cross-check covers.
 *
 * @param timed the inputs that the race will use
 * @param pool how many of each, or null to let the problem or the byte budget say
 * @param triesSmallInputs whether to try generated and small inputs first; not needed twice in one
 *     run
 * @param onlyWorkload if not null, no input is tried but this workload's own, of size 2 or more
 */
public record CheckPlan(
    long seed,
    Duration timeout,
    List<InputSet> timed,
    @Nullable Integer pool,
    boolean triesSmallInputs,
    List<Limit> limits,
    @Nullable String onlyWorkload)
    implements Serializable {

  public CheckPlan(
      long seed,
      Duration timeout,
      List<InputSet> timed,
      @Nullable Integer pool,
      boolean triesSmallInputs,
      List<Limit> limits) {
    this(seed, timeout, timed, pool, triesSmallInputs, limits, null);
  }

  /** A strategy is too slow for this workload from this size up. */
  public record Limit(String strategy, String workload, int size) implements Serializable {
    public boolean excludes(String name, InputSet set) {
      return strategy.equals(name)
          && workload.equals(set.workload())
          && set.size() != null
          && set.size() >= size;
    }
  }

  public CheckPlan withLimits(List<Limit> known) {
    return new CheckPlan(
        seed, timeout, timed, pool, triesSmallInputs, List.copyOf(known), onlyWorkload);
  }

  /** The part of the problem that is to be checked. */
  public ProblemDefinition partOf(ProblemDefinition problem) {
    return onlyWorkload == null ? problem : problem.withOnly(onlyWorkload);
  }

  /** How many inputs the user has asked a fork to rotate through, if any. */
  public @Nullable Integer poolFor(ProblemDefinition problem) {
    return pool != null ? pool : problem.pool();
  }

  public boolean excludes(String strategy, InputSet set) {
    boolean isEdgeCase =
        onlyWorkload != null && set.size() != null && set.size() < 2 && !timed.contains(set);
    return isEdgeCase || limits.stream().anyMatch(limit -> limit.excludes(strategy, set));
  }
}
