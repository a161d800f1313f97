package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bakeoff.core.results.Growth;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TrendTest {
  private static List<Growth> linear(double wobble, long... sizes) {
    return SizeTrend.of(
            LongStream.of(sizes)
                .mapToObj(n -> Cases.at(n, Cases.steady("a", n + 1.0, 4, wobble)))
                .toList())
        .get(0)
        .growth();
  }

  @Test
  void growthIsShownBesideTheClaimUnlessTheForksAreTooNoisy() {
    assertThat(linear(0.1, 0, 100, 1_000, 10_000, 100_000))
        .extracting(Growth::id, Growth::order, Growth::claimed)
        .containsExactly(tuple("a", "n", "O(n)"));
    assertThat(linear(0.4, 0, 100, 1_000, 10_000, 100_000))
        .extracting(Growth::order)
        .containsExactly("about linear");
    assertThat(linear(2, 0, 100, 1_000, 10_000, 100_000))
        .extracting(Growth::order)
        .containsExactly("unclear");
    assertThat(linear(0, 10)).isEmpty();
  }
}
