package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
  private static final double[] SIZES = {10, 100, 1e3, 1e4, 1e5};

  private static final Map<String, DoubleUnaryOperator> ORDERS =
      Map.of(
          "1", n -> 1,
          "log n", Math::log,
          "n", n -> n,
          "n log n", n -> n * Math.log(n),
          "n^2", n -> n * n,
          "n^3", n -> n * n * n);

  private static final Map<String, String> ROUGH =
      Map.of(
          "1",
          "about constant",
          "log n",
          "about constant",
          "n",
          "about linear",
          "n log n",
          "about linear",
          "n^2",
          "about quadratic",
          "n^3",
          "about cubic");

  private static GrowthFit fit(
      double[] sizes, DoubleUnaryOperator time, double error, String claim) {
    return GrowthFit.of(
        Arrays.stream(sizes)
            .mapToObj(n -> new GrowthFit.Point(n, time.applyAsDouble(n), error))
            .toList(),
        claim);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "log n", "n", "n log n", "n^2", "n^3"})
  void namesTheTrueOrderOrNone(String order) {
    var random = new Random(3);
    int named = 0;
    for (int i = 0; i < 1_000; i++) {
      double error = i % 2 == 0 ? 0.03 : 0.2;
      DoubleUnaryOperator noisy =
          n -> ORDERS.get(order).applyAsDouble(n) * Math.exp(error * random.nextGaussian());
      String fitted = fit(SIZES, noisy, error, null).order();
      String between =
          Map.of("log n", "constant to linear", "n log n", "linear to quadratic").get(order);
      assertThat(fitted).isIn(order, "unclear", ROUGH.get(order), between);
      named += error < 0.1 && fitted.equals(order) ? 1 : 0;
    }
    assertThat(named).isGreaterThan(450);
  }

  @ParameterizedTest
  @CsvSource({"10,10,14,25,45", "10,11,12,30,32", "5,5,5,5,22", "8,16,17,17,18"})
  void constantTimeBentByCachesIsNotLogarithmic(double a, double b, double c, double d, double e) {
    double[] times = {a, b, c, d, e};
    assertThat(fit(SIZES, n -> times[(int) Math.round(Math.log10(n)) - 1], 0.02, null).order())
        .isIn("1", "about constant");
  }

  @Test
  void aLogarithmIsBelievedOnlyOverAWideRangeAndIfItClimbsThroughout() {
    assertThat(fit(new double[] {1e3, 1e4, 1e5, 1e6}, Math::log, 0.01, null).order())
        .isEqualTo("about constant");
    assertThat(fit(new double[] {100, 1e3, 1e4, 1e5}, n -> n * Math.log(n), 0.01, null).order())
        .isEqualTo("n log n");
    assertThat(
            fit(SIZES, n -> Math.log1p(Math.min(n, 2e3)) * (n > 1e3 ? 1.14 : 1), 0.01, null)
                .order())
        .isEqualTo("about constant");
  }

  @Test
  void oneLogFactorDoesNotContradictAClaim() {
    assertThat(fit(SIZES, Math::log, 0.02, "O(1)").order()).isEqualTo("about constant");
    assertThat(fit(SIZES, n -> n, 0.02, "O(1)").order()).isEqualTo("n");
  }

  @Test
  void threeSizesShowOnlyAPowerAndANarrowRangeNothing() {

    GrowthFit three = fit(new double[] {10, 1e3, 1e5}, n -> n, 0.01, null);
    assertThat(three.order()).isEqualTo("about linear");
    assertThat(three.exponent()).isCloseTo(1, within(1e-9));
    assertThat(fit(new double[] {100, 120, 140, 160}, n -> n, 0.01, null).order())
        .isEqualTo("unclear");
  }

  @Test
  void aCurveBetweenTwoPowersIsSaidToBeSoUnlessItLeavesThem() {
    assertThat(fit(SIZES, Math::sqrt, 0.01, null).order()).isEqualTo("constant to linear");
    assertThat(fit(SIZES, n -> Math.pow(n, 1.5), 0.01, null).order())
        .isEqualTo("linear to quadratic");
    assertThat(fit(SIZES, Math::sqrt, 2, null).order()).isEqualTo("unclear");
    assertThat(fit(SIZES, n -> Math.pow(Math.min(n, 1e3), 1.4), 0.01, null).order())
        .isEqualTo("unclear");
  }

  @Test
  void aFixedCostAtTheSmallEndIsLookedPast() {
    assertThat(fit(SIZES, n -> 20 + n, 0.02, null).order()).isEqualTo("n");
  }
}
