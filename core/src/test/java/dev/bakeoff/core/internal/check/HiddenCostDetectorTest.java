package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class HiddenCostDetectorTest {
  private final Checking checking = new Checking();
  private final List<byte[]> kept = new ArrayList<>();
  private long calls;

  /** Each call takes 100 us, and then does this with its number. */
  private HiddenCosts of(LongConsumer extra) {
    ProblemDefinition problem =
        Problem.<Integer, Integer>named("p")
            .workload("w", random -> random.nextInt())
            .pool(8)
            .reference(
                "s",
                x -> {
                  checking.clock.addAndGet(100_000);
                  extra.accept(++calls);
                  return x;
                })
            .build()
            .definition();
    CrossCheck.Outcome outcome =
        checking.run(problem, new InputSet("w", null, null), false).orElseThrow();
    return outcome.pools().get(0).footprints().get("s").hidden();
  }

  @Test
  void workThatIsPutOffSetsTheLengthOfAFork() {
    checking.state = () -> calls;
    HiddenCosts costs = of(call -> checking.clock.addAndGet(call % 4_000 == 0 ? 600_000_000 : 0));

    assertThat(costs.stallPeriodNanos()).isCloseTo(1_000_000_000L, withinPercentage(20));
    assertThat(costs.leakedBytes()).isNull();
  }

  @Test
  void oneHiccupIsNoDeferredWork() {
    checking.state = () -> calls;

    assertThat(of(call -> checking.clock.addAndGet(call == 4_000 ? 600_000_000 : 0)))
        .isEqualTo(HiddenCosts.NONE);
  }

  @Test
  void workThatEveryForkMeetsIsNoHiddenCost() {
    checking.state = () -> calls;

    assertThat(of(call -> checking.clock.addAndGet(call % 50 == 0 ? 5_000_000 : 0)))
        .isEqualTo(HiddenCosts.NONE);
  }

  @Test
  void aLeakIsWeighed() {
    checking.state = () -> calls;

    assertThat(of(call -> kept.add(new byte[4_000])).leakedBytes())
        .isCloseTo(4_020, withinPercentage(5));
  }

  @Test
  void aBufferThatStopsGrowingIsNoLeak() {
    checking.state = () -> calls;

    assertThat(
            of(call -> kept.add(call < 5_000 ? new byte[1_000] : kept.remove(kept.size() - 1)))
                .leakedBytes())
        .isNull();
  }

  @Test
  void aStrategyWhoseStateRepeatsGetsNoLongRun() {
    checking.state = () -> 0;

    assertThat(of(call -> {})).isEqualTo(HiddenCosts.NONE);
    assertThat(calls).isLessThan(200);
  }
}
