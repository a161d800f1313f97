package baselines;

import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.Strategy;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Any problem's strategies under plain JMH, on the pool that a race would give them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Plain {
  @Param("dev.bakeoff.sudoku.SudokuProblem")
  public String provider;

  @Param("swar")
  public String strategy;

  private Strategy<Object, Object> code;
  private Object[] pool;
  private int next;

  @Setup
  public void setUp() throws Exception {
    ProblemDefinition problem =
        ((ProblemProvider) Class.forName(provider).getConstructor().newInstance())
            .problem()
            .definition();
    code = ((StrategyCode.Plain) problem.strategy(strategy).solver()).strategy();
    ProblemDefinition.Generator workload = problem.workloads().get(0);
    var set = new InputSet(workload.name(), workload.sized() ? problem.sizes().get(0) : null, null);
    pool = new Object[problem.pool() == null ? 4_096 : problem.pool()];
    for (int i = 0; i < pool.length; i++) {
      pool[i] = set.generate(problem, 1, i);
    }
    System.gc();
  }

  @Benchmark
  public Object call() throws Exception {
    next = next + 1 == pool.length ? 0 : next + 1;
    return code.solve(pool[next]);
  }
}
