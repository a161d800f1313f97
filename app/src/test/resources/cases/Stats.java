import dev.bakeoff.core.*;
import java.util.*;

public class Stats implements ProblemProvider {
  public Problem<double[], DoubleSummaryStatistics> problem() {
    return Problem.<double[], DoubleSummaryStatistics>named("stats")
        .workload("w", (n, r) -> r.doubles(n, 0, 1e-9).toArray())
        .sizes(100)
        .reference("ref", a -> Arrays.stream(a).summaryStatistics())
        .strategy("all-zero", a -> Arrays.stream(new double[a.length]).summaryStatistics())
        .build();
  }
}
