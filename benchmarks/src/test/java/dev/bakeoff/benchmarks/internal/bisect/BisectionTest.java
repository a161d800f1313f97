package dev.bakeoff.benchmarks.internal.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BisectionTest {
  private static final List<String> HISTORY =
      IntStream.range(0, 20).mapToObj(Integer::toString).toList();

  /**
   * A candidate is skipped where its ratio is NaN, and unresolved where that is near the threshold.
   */
  private static Bisection search(IntToDoubleFunction ratios) {
    Function<String, Step> race =
        candidate -> {
          double ratio = ratios.applyAsDouble(Integer.parseInt(candidate));
          Step.Kind kind =
              ratio > 1.06 ? Step.Kind.BAD : ratio < 1.04 ? Step.Kind.GOOD : Step.Kind.UNRESOLVED;
          return Double.isNaN(ratio)
              ? Step.skipped(candidate, "broken")
              : new Step(candidate, kind, ratio, ratio - 0.01, ratio + 0.01, null);
        };
    return Bisection.search(HISTORY, race.apply("19"), 0.05, race);
  }

  @Property(tries = 200, seed = "1")
  void theCulpritIsNamedOrIsAmongThoseThatDoNotBuild(
      @ForAll @IntRange(max = 19) int culprit, @ForAll Set<@IntRange(max = 18) Integer> broken) {
    Bisection found = search(i -> broken.contains(i) ? Double.NaN : i < culprit ? 1 : 1.15);

    boolean hidden = broken.contains(culprit) || broken.contains(culprit - 1);
    assertThat(found.first()).isEqualTo(hidden ? null : "" + culprit);
    assertThat(found.candidates()).contains("" + culprit);
    assertThat(found.candidates().subList(0, found.candidates().size() - 1))
        .allMatch(one -> broken.contains(Integer.valueOf(one)));
    assertThat(found.steps())
        .extracting(Step::candidate)
        .doesNotHaveDuplicates()
        .hasSizeLessThanOrEqualTo(6 + 2 * broken.size());
    assertThat(found.spread()).isFalse();
  }

  @Test
  void aSlowdownThatCameInStepsIsSaidToBeSpread() {
    Bisection twice = search(i -> i < 5 ? 1 : i < 12 ? 1.1 : 1.2);
    assertThat(twice.first()).isEqualTo("5");
    assertThat(twice.spread()).isTrue();

    Bisection creeping = search(i -> 1.005 + 0.01 * i);
    assertThat(creeping.first()).isNull();
    assertThat(creeping.candidates()).containsExactly("4", "5", "6");
    assertThat(creeping.spread()).isTrue();
  }

  @Test
  void noiseEndsTheSearchAndNoSlowdownBeginsNone() {
    Bisection noisy = search(i -> i < 19 ? 1.05 : 1.07);
    assertThat(noisy.first()).isNull();
    assertThat(noisy.steps()).hasSize(4);
    assertThat(search(i -> 1).steps()).hasSize(1);
  }
}
