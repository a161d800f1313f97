package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.results.Reason;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Problems in which all that a call does is its answer. */
class SideEffectsTest {
  private static final InputSet RACED = new InputSet("w", 4, null);

  private static Problem.Builder<int[], Integer> arrays() {
    return Problem.<int[], Integer>named("p")
        .workload("w", (size, random) -> random.ints(size, 0, 20).toArray())
        .sizes(4)
        .pool(40);
  }

  private static int maxBySorting(int[] values) {
    Arrays.sort(values);
    return values[values.length - 1];
  }

  private static int max(int[] values) {
    return Arrays.stream(values).reduce(values[0], Math::max);
  }

  private static CrossCheck.Outcome outcome(Problem.Builder<?, ?> problem) {
    return new Checking().run(problem.build().definition(), RACED, true).orElseThrow();
  }

  @Test
  void theRightValueWithAnotherEffectIsWrong() {
    var check =
        Checking.of(
            arrays()
                .sideEffects(int[]::clone)
                .reference("scan", SideEffectsTest::max)
                .strategy("sort", SideEffectsTest::maxBySorting));

    assertThat(check.failures.get("sort").reason()).isEqualTo(Reason.WRONG_ANSWER);
    assertThat(check.failures.get("sort").expected()).matches("\\d+");
    assertThat(check.failures.get("sort").actual()).matches("\\d+, leaving \\[\\d+, \\d+]");
  }

  @Test
  void scratchSpaceIsCopiedButNotCompared() {
    var outcome =
        outcome(
            arrays()
                .sideEffects(int[]::clone, values -> null)
                .reference("scan", SideEffectsTest::max)
                .strategy("sort", SideEffectsTest::maxBySorting));

    assertThat(outcome.passed()).containsOnlyKeys("scan", "sort");
    assertThat(outcome.usingUp()).containsExactly("sort");
  }

  @Test
  void inputsThatNobodyChangesAreNotCopiedForTheRace() {
    assertThat(
            outcome(arrays().sideEffects(int[]::clone).reference("scan", SideEffectsTest::max))
                .freshState())
        .isFalse();
  }

  @Test
  void aPrivateFieldThatLeavesZeroIsAnEffectAndNoCache() {
    class Counter {
      private int count;
    }
    var check =
        Checking.of(
            Problem.<Counter, Integer>named("p")
                .workload("w", (size, random) -> new Counter())
                .sizes(1)
                .pool(2)
                .sideEffects(counter -> new Counter())
                .reference("counts", counter -> 0 * ++counter.count)
                .strategy("forgets", counter -> 0));

    assertThat(check.failures).containsOnlyKeys("forgets");
  }

  @Test
  void returningTheInputIsNotReturningACopy() {
    var problem =
        Problem.<int[], int[]>named("p")
            .workload("w", (size, random) -> new int[size])
            .sizes(2)
            .pool(2)
            .reference("copies", int[]::clone)
            .strategy("shares", values -> values);

    assertThat(Checking.of(problem.sideEffects(int[]::clone)).failures.get("shares").detail())
        .contains("returns its own input");
    assertThat(Checking.of(problem.sideEffects(int[]::clone, values -> null)).failures).isEmpty();
  }

  @Test
  void theClassOfAnExceptionMustMatch() {
    var check =
        Checking.of(
            arrays()
                .sameExceptions()
                .reference("scan", SideEffectsTest::max)
                .strategy("other-message", a -> a.length > 0 ? max(a) : a[7])
                .strategy("other-class", a -> Arrays.stream(a).max().orElseThrow())
                .strategy("answers", a -> Arrays.stream(a).max().orElse(0)));

    assertThat(check.failures).containsOnlyKeys("other-class", "answers");
    assertThat(check.failures.get("other-class").reason()).isEqualTo(Reason.THREW);
    assertThat(check.failures.get("answers").expected()).contains("ArrayIndexOutOfBoundsException");
  }

  @Test
  void inputsOnWhichTheReferenceThrowsAreNotTimed() throws Exception {
    var problem = arrays().sameExceptions().reference("divide", a -> 1 / (a[0] % 2));
    CheckedPool pool = outcome(problem).pools().get(0);

    assertThat(pool.inputs()).isBetween(10, 30);
    for (int i = 0; i < pool.inputs(); i++) {
      int[] input = (int[]) RACED.generate(problem.build().definition(), 1, pool.placeOf(i));
      assertThat(input[0]).isOdd();
    }
  }

  @Test
  void aReferenceThatMostlyOrAlwaysThrowsIsSaidTo() {
    assertThat(
            Checking.of(arrays().sameExceptions().reference("seldom", a -> 1 / (a[0] / 17))).notes)
        .anyMatch(note -> note.contains("only the rest are timed"));
    assertThatThrownBy(() -> outcome(arrays().sameExceptions().reference("never", a -> a[9])))
        .hasMessageContaining("throws on every input of workload w at size 4");
  }

  @Test
  void aCheckThatComparesNothingSaysSo() {
    assertThat(
            Checking.of(
                    arrays()
                        .sameExceptions()
                        .sideEffects(int[]::clone)
                        .reference("idle", a -> null))
                .notes)
        .anyMatch(note -> note.contains("returns nothing and changes nothing"));
  }
}
