package dev.bakeoff.core.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.results.Reason;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * The faulty strategies here fail whenever two threads use them, however those are scheduled, so
 * the tests need neither two cores nor luck.
 */
class ThreadCheckTest {
  private final Checking checking = new Checking();

  /** State that works only on the thread that prepared it. */
  private static final class Confined {
    private final Thread owner = Thread.currentThread();

    boolean isMine() {
      return owner == Thread.currentThread();
    }
  }

  private static Contender<Integer, Boolean> adding(
      String name, Supplier<Supplier<Set<Integer>>> sets) {
    return Contender.stateful(name, size -> sets.get(), (set, key) -> set.get().add(key));
  }

  private static Supplier<Set<Integer>> shared() {
    Set<Integer> set = ConcurrentHashMap.newKeySet();
    return () -> set;
  }

  private static Problem.Builder<int[], Object> arrays() {
    return Problem.<int[], Object>named("p")
        .workload("w", (size, random) -> random.ints(size).toArray());
  }

  @Test
  void answersThatNoOrderExplainsAreRejected() {
    var sets =
        Problem.<Integer, Boolean>named("p")
            .workload("w", (size, random) -> random.nextInt(2))
            .reference(adding("concurrent", ThreadCheckTest::shared))
            .strategy(
                adding(
                    "unpublished", () -> ThreadLocal.<Set<Integer>>withInitial(HashSet::new)::get));

    assertThat(checking.onTwoThreads(sets, "unpublished").orElseThrow().detail())
        .contains("no order of these operations");
    assertThat(checking.onTwoThreads(sets, "concurrent")).isEmpty();
  }

  @Test
  void aRivalThatUsesUpItsStateDoesNotExcuseSharedState() {
    var problem =
        arrays()
            .reference("in-place", int[]::clone, (own, a) -> own[0]++)
            .strategy("confined", a -> new Confined(), (state, a) -> state.isMine() ? a[0] : ~a[0]);

    assertThat(checking.onTwoThreads(problem, "confined").orElseThrow().reason())
        .isEqualTo(Reason.NOT_THREAD_SAFE);
  }

  @Test
  void aBufferForEachThreadIsSafe() {
    ThreadLocal<int[]> buffer = ThreadLocal.withInitial(() -> new int[1]);
    var problem =
        arrays()
            .reference(
                "own",
                a -> {
                  buffer.get()[0] = a[0];
                  return buffer.get();
                });

    assertThat(checking.onTwoThreads(problem, "own")).isEmpty();
  }

  @Test
  void whatAStrategyMakesOfItsCopyIsComparedToo() {
    var problem =
        arrays()
            .copy(int[]::clone)
            .reference(
                "confined",
                a -> new Confined(),
                (state, a) -> {
                  Arrays.fill(a, state.isMine() ? 0 : 1);
                  return null;
                });

    assertThat(checking.onTwoThreads(problem, "confined").orElseThrow().actual())
        .startsWith("null, leaving [1, 1");
  }
}
