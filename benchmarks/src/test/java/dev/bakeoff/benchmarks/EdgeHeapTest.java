package dev.bakeoff.benchmarks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The edge search's heap is small, and a strategy is blamed only if the usual one is too. */
@Tag("slow")
class EdgeHeapTest {
  static class Tables implements ProblemProvider {
    /** Stands in for a table of so many bytes, without the time that it takes to make one. */
    private static int needing(long bytes, int n) {
      if (n < 0 && bytes > Runtime.getRuntime().maxMemory()) {
        throw new OutOfMemoryError();
      }
      return n;
    }

    @Override
    public Problem<Integer, Integer> problem() {
      return Problem.<Integer, Integer>named("tables")
          .workload("w", (size, random) -> random.nextInt(100))
          .sizes(1)
          .pool(2)
          .accepts(n -> true)
          .reference("none", n -> n)
          .strategy("large", n -> needing(300L << 20, n))
          .strategy("boundless", n -> needing(Long.MAX_VALUE, n))
          .build();
    }
  }

  @Test
  void onlyAStrategyThatOutgrowsTheUsualHeapIsRejected() {
    assertThatThrownBy(Bakeoff.of(Tables.class)::assertAgree)
        .hasMessageContaining("boundless is rejected (crashed)")
        .hasMessageNotContaining("large is rejected");
  }
}
