package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bakeoff.core.results.Crossover;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CrossoverTest {
  private static SizeTrend race(DoubleUnaryOperator a, DoubleUnaryOperator b, long... sizes) {
    return SizeTrend.of(
            LongStream.of(sizes)
                .mapToObj(
                    n ->
                        Cases.at(
                            n,
                            Cases.steady("a", a.applyAsDouble((double) n), 10, 0),
                            Cases.steady("b", b.applyAsDouble((double) n), 10, 0.05)))
                .toList())
        .get(0);
  }

  @Test
  void findsWhereTheCurvesMeet() {
    assertThat(race(n -> n, n -> 30, 1000, 1, 100, 10).crossovers())
        .extracting(
            Crossover::below, Crossover::above, Crossover::size, Crossover::low, Crossover::high)
        .containsExactly(tuple("a", "b", 30L, 10L, 100L));
  }

  @Test
  void theRangeSpansSizesThatAreTooCloseToCall() {
    Crossover crossover = race(n -> n, n -> 31, 10, 32, 100).crossovers().get(0);

    assertThat(List.of(crossover.low(), crossover.size(), crossover.high()))
        .containsExactly(10L, 31L, 100L);
  }

  @Test
  void theNextSizeIsWhereTheLinesAreJustFarEnoughApart() {
    SizeTrend wide = race(n -> n, n -> 320, 10, 1_000);
    assertThat(CrossoverFinder.nextSize(wide.crossovers().get(0), wide.sizes())).contains(200L);

    SizeTrend half = race(n -> n, n -> 320, 200, 10_000);
    assertThat(CrossoverFinder.nextSize(half.crossovers().get(0), half.sizes())).contains(512L);

    SizeTrend narrow = race(n -> n, n -> 320, 150, 700);
    assertThat(CrossoverFinder.nextSize(narrow.crossovers().get(0), narrow.sizes())).isEmpty();
  }

  @Test
  void aLeadThatWasNeverShownIsNoCrossover() {
    assertThat(race(n -> n < 50 ? 98 : 300, n -> 100, 10, 100).crossovers()).isEmpty();
  }

  @Test
  void theLeadCanChangeBack() {
    assertThat(race(n -> n == 100 ? 300 : 30, n -> 100, 10, 100, 1000).crossovers())
        .extracting(Crossover::below, Crossover::above)
        .containsExactly(tuple("a", "b"), tuple("b", "a"));
  }
}
