package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.results.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CrossCheckTest {
  private final Checking checking = new Checking();
  private final Map<String, CheckFailure> failures = checking.failures;
  private final List<String> notes = checking.notes;

  private static Problem.Builder<int[], Integer> distinct() {
    return Problem.<int[], Integer>named("distinct")
        .workload("random", (size, random) -> random.ints(size, 0, size + 1).toArray())
        .sizes(50)
        .reference("stream", CrossCheckTest::count);
  }

  private static int count(int[] values) {
    return (int) Arrays.stream(values).distinct().count();
  }

  private static int sortAndCount(int[] values) {
    Arrays.sort(values);
    return count(values);
  }

  private Optional<CrossCheck.Outcome> check(Problem.Builder<?, ?> builder) {
    return check(builder, new InputSet("random", 50, null));
  }

  private Optional<CrossCheck.Outcome> check(Problem.Builder<?, ?> builder, InputSet set) {
    return checking.run(builder.build().definition(), set, true);
  }

  @Test
  void aWrongStrategyGetsASmallCounterexampleAndTheRestGoOn() {
    var outcome =
        check(distinct().strategy("length", a -> a.length).strategy("right", a -> count(a)));

    assertThat(outcome.orElseThrow().passed()).containsOnlyKeys("stream", "right");
    CheckFailure failure = failures.get("length");
    assertThat(failure.reason()).isEqualTo(Reason.WRONG_ANSWER);
    assertThat(failure.origin().text()).matches("\\[(\\d), \\1]");
    assertThat(List.of(failure.expected(), failure.actual())).containsExactly("1", "2");
  }

  @Test
  void theEmptyInputComesFirst() {
    check(distinct().strategy("first", a -> a[0] * 0 + count(a)));

    assertThat(failures.get("first").reason()).isEqualTo(Reason.THREW);
    assertThat(failures.get("first").origin().text()).isEqualTo("[]");
    assertThat(failures.get("first").detail()).contains("ArrayIndexOutOfBounds");
  }

  @Test
  void aChangedInputIsShownAsItWasAndEndsTheCheck() {
    assertThat(check(distinct().strategy("sort", CrossCheckTest::sortAndCount))).isEmpty();

    assertThat(failures.get("sort").reason()).isEqualTo(Reason.CHANGED_INPUT);
    assertThat(failures.get("sort").detail()).contains(".copy");
    assertThat(failures.get("sort").origin().text()).isIn("[1, 0]", "[2, 0]", "[2, 1]");
  }

  @Test
  void aCopyLetsAStrategyChangeItsInput() {
    check(distinct().copy(int[]::clone).strategy("sort", CrossCheckTest::sortAndCount));
    assertThat(failures).isEmpty();

    check(distinct().copy(a -> a).strategy("sort", CrossCheckTest::sortAndCount));
    assertThat(failures.get("sort").detail()).contains("deep copy");
  }

  @Test
  void stateBetweenCallsIsInconsistentUnlessItWasPrepared() {
    var calls = new AtomicInteger();
    check(
        distinct()
            .strategy("counter", a -> count(a) + calls.getAndIncrement() % 2)
            .strategy(
                "drains",
                a -> Arrays.stream(a).boxed().collect(Collectors.toSet()),
                (set, a) -> {
                  int size = set.size();
                  set.clear();
                  return size;
                }));

    assertThat(failures).containsOnlyKeys("counter");
    assertThat(failures.get("counter").reason()).isEqualTo(Reason.INCONSISTENT);
    assertThat(notes).anyMatch(note -> note.contains("drains") && note.contains("fresh state"));
  }

  @Test
  void everyTimedInputIsChecked() {
    var set = new InputSet("random", 2_000, null);
    var seen = new AtomicInteger();
    var outcome =
        check(
            distinct().strategy("spy", a -> count(a) + 0 * seen.addAndGet(a.length / 2_000)), set);

    // 16 MiB holds 167 inputs of 100,000 bytes.
    assertThat(outcome.orElseThrow().pools().get(0).inputs()).isEqualTo(167);
    assertThat(seen.get()).isGreaterThanOrEqualTo(167);
  }

  @Test
  void jqwikShrinksItsCounterexample() {
    check(
        distinct()
            .arbitrary(Arbitraries.integers().array(int[].class))
            .strategy("small", a -> Arrays.stream(a).anyMatch(v -> v > 999) ? -1 : count(a)));

    assertThat(failures.get("small").origin().text()).isEqualTo("[1000]");
  }

  @Test
  void anEquivalenceDecidesWhatAgrees() {
    check(
        distinct()
            .equivalence((a, b) -> Math.abs(a - b) <= 1)
            .strategy("near", a -> count(a) + 1)
            .strategy("null", a -> null));

    assertThat(failures).containsOnlyKeys("null");
  }

  private static Problem.Builder<Integer, int[]> doubling(int[] buffer) {
    return Problem.<Integer, int[]>named("p")
        .workload("random", (size, random) -> random.nextInt(1_000))
        .reference("twice", n -> fill(buffer, 2 * n));
  }

  private static int[] fill(int[] buffer, int value) {
    buffer[0] = value;
    return buffer;
  }

  @Test
  void eachMayReuseABufferOfItsOwn() {
    int[] own = new int[1];
    int[] sums = new int[1];
    check(
        doubling(new int[1])
            .strategy("right", n -> fill(own, n + n))
            .strategy("adds", n -> fill(sums, sums[0] + 2 * n)));

    assertThat(failures).containsOnlyKeys("adds");
    assertThat(failures.get("adds").detail()).doesNotContainPattern("(\\[\\d+]), then \\1");
  }

  static Stream<Arguments> faultyProblems() {
    int[] shared = new int[1];
    return Stream.of(
        Arguments.of(doubling(shared).strategy("wrong", n -> fill(shared, -7)), "the same object"),
        Arguments.of(doubling(shared).strategy("idle", n -> shared), "the same object"),
        Arguments.of(
            Problem.<Integer, List<Integer>>named("p")
                .workload("random", (size, random) -> size)
                .reference("mutable", n -> new ArrayList<>(List.of(n)))
                .strategy("immutable", n -> List.of(n))
                .equivalence((a, b) -> a.removeAll(List.of(-1)) == b.removeAll(List.of(-1))),
            "tried to change an answer"),
        Arguments.of(distinct().reference("max", a -> a[50]), "'max' threw"),
        Arguments.of(distinct().reference("sort", CrossCheckTest::sortAndCount), ".copy"),
        Arguments.of(distinct().example(new int[] {7, 7}, 2), "answered 1, not 2"),
        Arguments.of(
            Problem.<Double, Double>named("p")
                .workload("random", (size, random) -> Math.random())
                .reference("same", x -> x),
            "ignores its seed"),
        Arguments.of(
            Problem.<Integer, IntStream>named("p")
                .workload("random", (size, random) -> size)
                .reference("range", n -> IntStream.range(0, n)),
            "lazy"));
  }

  @ParameterizedTest
  @MethodSource("faultyProblems")
  void blamesTheProblemAndNoStrategy(Problem.Builder<?, ?> problem, String cause) {
    assertThatThrownBy(() -> check(problem))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("the problem is at fault", cause);
    assertThat(failures).isEmpty();
  }

  @Test
  void aWorkloadThatAlwaysGivesOneInputIsPointedOut() {
    check(
        distinct().workload("stuck", random -> new int[] {4, 2}),
        new InputSet("stuck", null, null));
    assertThat(notes).singleElement().asString().contains("whatever the seed");
  }

  @Test
  void inputsThatOnlyShareAHashCodeAreAllChecked() {
    var check =
        Checking.of(
            Problem.<String, Boolean>named("p")
                .workload(
                    "w",
                    (size, random) ->
                        random
                            .ints(4, 0, 2)
                            .mapToObj(i -> i == 0 ? "Aa" : "BB")
                            .collect(Collectors.joining()))
                .sizes(1)
                .pool(8)
                .reference("true", text -> true)
                .strategy("once-wrong", text -> !text.equals("BBAaBBAa")));

    assertThat(check.failures).containsOnlyKeys("once-wrong");
    assertThat(check.notes).isEmpty();
  }

  @Test
  void aMissingMemberIsToldFromAnExceptionThatMentionsOne() {
    check(
        distinct()
            .strategy(
                "unlinked",
                a -> {
                  throw new NoSuchMethodError("count");
                })
            .strategy(
                "wrapping",
                a -> {
                  throw new IllegalStateException(new NoSuchMethodError("count"));
                }));

    assertThat(failures.get("unlinked").failedToLink()).isTrue();
    assertThat(failures.get("wrapping").failedToLink()).isFalse();
  }

  @Test
  void recordsOnWhichTheReferenceThrowsAreSkippedAndCounted() {
    var outcome =
        check(
            Problem.<String, Integer>named("parse")
                .reader(file -> List.of("1", "x", "-3", "y"))
                .reference("jdk", Integer::parseInt)
                .strategy("unsigned", text -> Math.abs(Integer.parseInt(text))),
            new InputSet("n.txt", null, "n.txt"));

    assertThat(notes.get(0)).startsWith("Skipped 2 records of n.txt").contains("record 2");
    assertThat(failures.get("unsigned").origin().record()).isEqualTo(3);
    assertThat(outcome.orElseThrow().pools().get(0).records()).containsExactlyInAnyOrder(0, 2);
  }

  @Test
  void anIncompleteProblemIsRefused() {
    assertThatThrownBy(() -> Problem.named("p").build()).hasMessageContaining(".reference");
    assertThatThrownBy(() -> distinct().strategy("stream", a -> 0).build())
        .hasMessageContaining("'stream' is used twice");
    assertThat(distinct().build().toBuilder().name("other").build().name()).isEqualTo("other");
  }
}
