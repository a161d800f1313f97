package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.results.Reason;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Strategies that change their input, and answer null. */
class InPlaceTest {
  private static <O> Problem.Builder<int[], O> arrays() {
    return Problem.<int[], O>named("p")
        .workload("w", (size, random) -> random.ints(size, 0, 20).toArray())
        .sizes(4)
        .pool(8);
  }

  @SuppressWarnings("TypeParameterUnusedInFormals") // Null is an answer of any type.
  private static <O> O sort(int[] values) {
    Arrays.sort(values);
    return null;
  }

  private static Problem.Builder<int[], Void> sortingCopies() {
    return InPlaceTest.<Void>arrays().copy(int[]::clone).reference("sort", InPlaceTest::sort);
  }

  @Test
  void theChangedCopiesAreCompared() {
    var check =
        Checking.of(
            sortingCopies()
                .example(new int[] {2, 1}, null)
                .strategy("nothing", a -> null)
                .strategy("right", InPlaceTest::sort));

    assertThat(check.failures).containsOnlyKeys("nothing");
    assertThat(check.failures.get("nothing").reason()).isEqualTo(Reason.WRONG_ANSWER);
    assertThat(check.failures.get("nothing").expected()).matches("null, leaving \\[\\d+, \\d+]");
    assertThat(check.failures.get("nothing").detail()).contains(".equivalence");
  }

  @Test
  void whatWasPreparedIsComparedWhetherOrNotFreshStateIsDeclared() {
    var problem =
        InPlaceTest.<Void>arrays()
            .reference("sort", int[]::clone, (own, a) -> sort(own))
            .strategy("right", int[]::clone, (own, a) -> sort(own))
            .strategy("nothing", int[]::clone, (own, a) -> null)
            .strategy("unprepared", a -> null);

    assertThat(Checking.of(problem).failures).containsOnlyKeys("nothing", "unprepared");
    assertThat(Checking.of(problem.freshState()).failures)
        .containsOnlyKeys("nothing", "unprepared");
  }

  @Test
  void aScratchBufferIsNotTakenForTheResult() {
    var problem =
        sortingCopies()
            .freshState()
            .strategy("prepared", int[]::clone, (own, a) -> sort(own))
            .strategy(
                "scratch",
                a -> new int[a.length + 1],
                (scratch, a) -> {
                  scratch[0]++;
                  return sort(a);
                });

    assertThat(Checking.of(problem).failures).isEmpty();
  }

  @Test
  void whereNullMeansNotFoundTheCopyIsScratchSpace() {
    var problem =
        InPlaceTest.<Boolean>arrays()
            .copy(int[]::clone)
            .reference(
                "sorts",
                a -> {
                  Arrays.sort(a);
                  return Arrays.stream(a).distinct().count() < a.length ? true : null;
                })
            .strategy(
                "hashes",
                a -> {
                  Set<Integer> seen = new HashSet<>();
                  return Arrays.stream(a).allMatch(seen::add) ? null : true;
                });

    assertThat(Checking.of(problem).failures).isEmpty();
  }

  @Test
  void anEquivalenceJudgesTheChangedCopiesIfItTakesThem() {
    var leastFirst =
        InPlaceTest.<int[]>arrays()
            .copy(int[]::clone)
            .equivalence((a, b) -> a.length == 0 || a[0] == b[0])
            .reference("sort", InPlaceTest::sort)
            .strategy("nothing", a -> null)
            .strategy(
                "least",
                a -> {
                  Arrays.stream(a).min().ifPresent(least -> a[0] = least);
                  return null;
                });
    var ofNulls = sortingCopies().equivalence((a, b) -> true).strategy("nothing", a -> null);

    assertThat(Checking.of(leastFirst).failures).containsOnlyKeys("nothing");
    assertThat(Checking.of(ofNulls).failures).containsOnlyKeys("nothing");
  }
}
