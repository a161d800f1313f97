package dev.bakeoff.core.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequentialTestTest {
  /**
   * The values were worked out with SciPy from the martingale's form in sums and sums of squares.
   */
  @ParameterizedTest
  @CsvSource({"3, 0.01, 25.446", "9, 0.01, 5.674", "9, 0.05, 4.166", "200, 0.001, 4.552"})
  void theCriticalValueIsWhereTheBayesFactorReachesVillesBound(int rounds, double risk, double t) {
    assertThat(SequentialTest.criticalT(rounds, risk)).isCloseTo(t, within(0.01));
  }

  @Test
  void aVerdictAsksMoreThanTheRangeSoTheTwoNeverDisagree() {
    for (int rounds = 2; rounds < 2_000; rounds += 1 + rounds / 4) {
      assertThat(SequentialTest.criticalT(rounds, 0.05))
          .isGreaterThan(Statistics.studentT(rounds - 1, 0.025));
    }
  }
}
