package dev.bakeoff.core.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OrderFitTest {
  private static final double CAP = 3e7;

  /** Counts at doubling sizes as far as the cap allows, each off by about this share. */
  private static OrderFit fit(DoubleUnaryOperator steps, double error, long seed) {
    var random = new Random(seed);
    List<StepCount> counts = new ArrayList<>();
    for (int n = 2; n <= 1 << 16 && steps.applyAsDouble(n) <= CAP; n *= 2) {
      counts.add(
          new StepCount(
              n, steps.applyAsDouble(n) * (1 + error * random.nextGaussian()), error, 0, null));
    }
    return new OrderFit(counts);
  }

  private static double lg(double n) {
    return Math.log(n) / Math.log(2);
  }

  private static Stream<Arguments> curves() {
    return Stream.of(
        curve("1", n -> 40),
        curve("1", n -> 40 - 30 / n),
        curve("log n", n -> 20 + lg(n)),
        curve("log^2 n", n -> 3 + lg(n) * lg(n)),
        curve("sqrt n", n -> 5 + Math.sqrt(n)),
        curve("n", n -> 2 * n - lg(n)),
        curve("n", n -> 9 * n - 8 * Math.sqrt(n)),
        curve("n", n -> 1e6 + n),
        curve("about n", n -> n < 20_000 ? n : 3 * n),
        curve("log n", n -> 2 + Math.floor(Math.log10(n))),
        // An array that grows by half, and a loop that looks back at 2,000 items at most.
        curve("n", n -> n + 3 * Math.pow(1.5, Math.ceil(Math.log(n) / Math.log(1.5)))),
        curve("unclear", n -> n <= 2_000 ? n * n / 2 : 1_000 * (2 * n - 2_000)),
        curve("n log log n", n -> n * (1 + lg(lg(n) + 1))),
        curve("n log n", n -> n * (lg(n) + 10)),
        curve("n log n", n -> 500 + n * Math.max(1, lg(n) - 5)),
        curve("n log^2 n", n -> n * lg(n) * (lg(n) + 1) / 4),
        curve("about n^1.6", n -> 4 * Math.pow(n, lg(3))),
        curve("n^2", n -> 1 + n * (n - 1) / 2),
        curve("n^2", n -> 2_000 * n + n * n),
        curve("n^2 log n", n -> n * n * lg(n)),
        curve("about n^2.8", n -> Math.pow(n, lg(7))),
        curve("n^3", n -> 9 + n * (n - 1) * (n - 2) / 6),
        curve("n^3", n -> 3 * n * n * n + 20 * n * n),
        curve("n^4", n -> n * n * n * n));
  }

  private static Arguments curve(String order, DoubleUnaryOperator steps) {
    return Arguments.of(order, steps);
  }

  @ParameterizedTest
  @MethodSource("curves")
  void lowerTermsDoNotChangeTheOrder(String order, DoubleUnaryOperator steps) {
    assertThat(fit(steps, 0, 0).name()).isEqualTo(order);
  }

  @Property(seed = "1", tries = 500)
  void noiseNeverMakesATrueClaimFalse(
      @ForAll @IntRange(max = 3) int power,
      @ForAll @IntRange(max = 1) int logs,
      @ForAll @IntRange(max = 150) int permille,
      @ForAll long seed) {
    OrderFit fit = fit(n -> 5 + Math.pow(n, power) * Math.pow(lg(n), logs), permille / 1e3, seed);

    assertThat(fit.isWithin(Order.of(power, logs))).contains(true);
    assertThat(fit.isWithin(Order.of(power - 1, logs))).contains(false);
  }

  @Property(seed = "1", tries = 200)
  void aLogarithmShowsThroughALittleNoise(@ForAll long seed) {
    assertThat(fit(n -> n * lg(n), 0.01, seed).name()).isEqualTo("n log n");
    assertThat(fit(n -> 7 * n, 0.01, seed).name()).isEqualTo("n");
  }

  @Property(seed = "1", tries = 200)
  void countsThatScatterKeepTheirPower(
      @ForAll @IntRange(min = 1, max = 2) int halves, @ForAll long seed) {
    OrderFit fit = fit(n -> 5 * Math.pow(n, halves / 2.0), 0.2, seed);

    assertThat(fit.order().orElseThrow().power()).isEqualTo(halves / 2.0);
    assertThat(fit.isWithin(Order.of(halves / 2.0 - 0.5, 0))).contains(false);
  }

  @ParameterizedTest
  @CsvSource({"2, 0, 2^n, 2^n, n^9", "2, 1, n 2^n, 3^n, 2^n", "1.618, 0, 1.62^n, 1.6^n, 1.5^n"})
  void anExponentialHasItsBase(double base, int power, String order, String within, String beyond) {
    var fit =
        new OrderFit(
            IntStream.of(2, 4, 6, 8, 10, 12, 14, 16, 18, 20)
                .mapToObj(n -> new StepCount(n, Math.pow(base, n) * Math.pow(n, power), 0, 0, null))
                .toList());

    assertThat(fit.name()).isEqualTo(order);
    assertThat(fit.isWithin(Order.parse(within).orElseThrow())).contains(true);
    assertThat(fit.isWithin(Order.parse(beyond).orElseThrow())).contains(false);
  }

  @Test
  void tooFewSizesSettleNothing() {
    OrderFit fit = fit(n -> 1e6 * n, 0, 0);

    assertThat(fit.name()).isEqualTo("unclear");
    assertThat(fit.isWithin(Order.CONSTANT)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      O(n log n)                 | n log n
      N*lg(N)                    | n log n
      \u0398(n\u00b2)                      | n^2
      O(1): 81 reads             | 1
      Quadratic                  | n^2
      O(n + log n) amortised     | n
      O(log(n)) at best, O(n)    | log n
      O((log n)^2)               | log^2 n
      O(n * sqrt(n))             | n^1.5
      O(n log log n)             | n log log n
      O(3n)                      | n
      O(n 2^n)                   | n 2^n
      O(n!)                      | n!
      O(n + army)                |
      O(n log m)                 |
      n2                         |
      O()                        |
      fast                       |
      """)
  void aClaimIsReadOnlyIfItIsInTermsOfN(String claim, String order) {
    assertThat(Order.parse(claim).map(Order::toString).orElse(null)).isEqualTo(order);
  }
}
