package dev.bakeoff.benchmarks.internal.wire;

import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.problem.StrategyInfo;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem without its code. */
public record ProblemOutline(
    String provider,
    String name,
    String reference,
    List<StrategyInfo> strategies,
    List<WorkloadName> workloads,
    List<Integer> sizes,
    @Nullable String sizeUnit,
    boolean readsFiles,
    boolean copies,
    boolean accepts)
    implements Serializable {

  /** A workload, and whether it takes a size. */
  public record WorkloadName(String name, boolean sized) implements Serializable {}

  public boolean stateful() {
    return strategies.get(0).stateful();
  }

  public static ProblemOutline of(Class<?> provider, ProblemDefinition problem) {
    return new ProblemOutline(
        provider.getName(),
        problem.name(),
        problem.reference(),
        problem.strategies().stream().map(StrategyCode::info).toList(),
        problem.workloads().stream().map(w -> new WorkloadName(w.name(), w.sized())).toList(),
        problem.sizes(),
        problem.sizeUnit(),
        problem.reader() != null,
        problem.timedCopy() != null,
        problem.accepts() != null);
  }
}
