package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.results.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateTest {
  private final Checking checking = new Checking();
  private final Map<String, CheckFailure> failures = checking.failures;
  private final List<String> notes = checking.notes;

  record Op(boolean adds, int key) {}

  private CrossCheck.Outcome check(Problem.Builder<?, ?> builder, int size, boolean small) {
    return checking
        .run(builder.sizes(size).build().definition(), new InputSet("w", size, null), small)
        .orElseThrow();
  }

  private static Problem.Builder<int[], Object> arrays() {
    return Problem.<int[], Object>named("p")
        .workload("w", (size, random) -> random.ints(size).toArray())
        .pool(8);
  }

  private static Contender<Op, Boolean> set(String name, Supplier<Set<Integer>> empty) {
    return Contender.stateful(
        name, size -> empty.get(), (set, op) -> op.adds ? set.add(op.key) : set.remove(op.key));
  }

  private static Problem.Builder<Op, Boolean> sets() {
    return Problem.<Op, Boolean>named("p")
        .workload("w", (size, random) -> new Op(random.nextBoolean(), random.nextInt(2 * size)))
        .pool(500)
        .reference(set("hash", HashSet::new));
  }

  private static int[] reverse(int[] values) {
    for (int i = 0, j = values.length - 1; i < j; i++, j--) {
      int held = values[i];
      values[i] = values[j];
      values[j] = held;
    }
    return values;
  }

  @Test
  void aCallThatReordersItsStateIsRightAndGetsFreshState() {
    var outcome =
        check(
            arrays()
                .reference("in-place", int[]::clone, (own, input) -> reverse(own))
                .strategy("copying", a -> reverse(a.clone())),
            8,
            true);

    assertThat(failures).isEmpty();
    assertThat(outcome.freshState()).isTrue();
    assertThat(notes)
        .singleElement()
        .asString()
        .contains("in-place", "another answer", "fresh state");
  }

  @Test
  void aCallThatEmptiesItsStateIsNoticedByItsCost() {
    var outcome =
        check(
            arrays()
                .reference(
                    "list",
                    keys -> new ArrayList<>(IntStream.of(keys).boxed().toList()),
                    (list, keys) -> {
                      checking.clock.addAndGet(1_000 + 100L * list.size());
                      list.clear();
                      return 0;
                    }),
            2_000,
            false);

    assertThat(outcome.freshState()).isTrue();
    assertThat(notes).anyMatch(note -> note.contains("very different cost"));
  }

  @Test
  void aScratchBufferAndACounterAreNotUsedUp() {
    @SuppressWarnings("ArrayRecordComponent")
    record Scratch(int[] buffer, long[] calls) {}
    var outcome =
        check(
            arrays()
                .reference(
                    "sort",
                    a -> new Scratch(new int[a.length], new long[1]),
                    (scratch, a) -> {
                      // The first call costs more, as it would if the buffer grew in it.
                      checking.clock.addAndGet(scratch.calls[0]++ == 0 ? 20_000 : 10_000);
                      System.arraycopy(a, 0, scratch.buffer, 0, a.length);
                      Arrays.sort(scratch.buffer);
                      return scratch.buffer.clone();
                    }),
            500,
            false);

    assertThat(outcome.freshState()).isFalse();
    assertThat(notes).singleElement().asString().contains("about twice or half");
  }

  @Test
  void freshStateDoesNotExcuseChance() {
    var random = new Random(1);
    check(
        arrays()
            .reference("zero", a -> 0)
            .strategy("dice", a -> a.length, (length, a) -> random.nextInt(2)),
        8,
        true);

    assertThat(failures.get("dice").reason()).isIn(Reason.INCONSISTENT, Reason.WRONG_ANSWER);
  }

  @Test
  void aFailingSequenceIsShrunkToAFewOperations() {
    var outcome =
        check(
            sets()
                .strategy(set("tree", TreeSet::new))
                .strategy(
                    Contender.<Set<Integer>, Op, Boolean>stateful(
                        "never-forgets",
                        size -> new HashSet<>(),
                        (set, op) -> op.adds ? set.add(op.key) : set.contains(op.key))),
            3,
            true);

    assertThat(outcome.passed()).containsOnlyKeys("hash", "tree");
    assertThat(outcome.pools().get(0).drifts()).isFalse();
    assertThat(failures.get("never-forgets").origin().text().split("Op\\[", -1)).hasSize(1 + 3);
  }

  @Test
  void aFaultThatOnlyALargeStructureShowsIsFoundAndShrunk() {
    var outcome =
        check(
            sets()
                .pool(10_000)
                .strategy(
                    Contender.<Set<Integer>, Op, Boolean>stateful(
                        "truncates",
                        size -> new HashSet<>(),
                        (set, op) -> op.adds ? set.add(op.key & 4095) : set.remove(op.key & 4095))),
            5_000,
            false);

    assertThat(outcome.pools().get(0).inputs()).isEqualTo(10_000);
    assertThat(failures.get("truncates").origin().text().split("Op\\[", -1)).hasSize(1 + 2);
  }

  @Test
  void aStructureThatKeepsGrowingIsPointedOut() {
    var outcome =
        check(
            Problem.<Integer, Integer>named("p")
                .workload("w", (size, random) -> random.nextInt(100))
                .pool(2_000)
                .reference(
                    Contender.<Queue<Integer>, Integer, Integer>stateful(
                        "queue",
                        size -> new ArrayDeque<>(),
                        (queue, x) -> x < 48 ? queue.poll() : (Integer) (queue.add(x) ? x : 0))),
            10,
            false);

    assertThat(outcome.pools().get(0).drifts()).isTrue();
    assertThat(notes).singleElement().asString().contains("queue keeps growing");
  }

  @Test
  void statefulAndPlainStrategiesDoNotMix() {
    assertThatThrownBy(sets().strategy("plain", op -> true)::build)
        .hasMessageContaining("the reference and all the rest must be");
    assertThatThrownBy(sets().freshState()::build).hasMessageContaining("prepare step");
  }

  @Test
  void aLongSequenceShowsItsSizeAndItsEnd() {
    assertThat(new OperationSequence(7, IntStream.range(0, 50).boxed().toList()))
        .hasToString("on a new structure of size 7, 50 in all, ending with [46, 47, 48, 49]");
  }

  @Test
  void aKeyBeyondOnlyASmallStructureIsNoFaultAndASentinelIs() {
    ProblemDefinition problem =
        sets()
            .sizes(500)
            .accepts(op -> op.key >= -1 && op.key < 1_000)
            .strategy(
                Contender.<boolean[], Op, Boolean>stateful(
                    "array",
                    size -> new boolean[2 * size + 1],
                    (has, op) -> {
                      boolean had = has[op.key + 1];
                      has[op.key + 1] = op.adds;
                      return had != op.adds;
                    }))
            .strategy(
                Contender.<Set<Integer>, Op, Boolean>stateful(
                    "sentinel",
                    size -> new HashSet<>(Set.of(-1)),
                    (set, op) -> op.adds ? set.add(op.key) : set.remove(op.key)))
            .build()
            .definition();
    checking.searchEdges(problem);
    assertThat(failures).containsOnlyKeys("sentinel");
  }
}
