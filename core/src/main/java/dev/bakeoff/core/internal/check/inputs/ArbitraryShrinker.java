package dev.bakeoff.core.internal.check.inputs;

import dev.bakeoff.core.internal.mutation.ShrinkBudget;
import java.util.Iterator;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.sessions.JqwikSession;

/** Draws and shrinks jqwik's inputs outside a test. The only user of its internal shrink call. */
public final class ArbitraryShrinker {

  private ArbitraryShrinker() {}

  /** Runs code that draws from the arbitrary; the draws are valid only while it runs. */
  public static void drawing(
      Arbitrary<?> arbitrary, long seed, Consumer<Supplier<Shrinkable<?>>> code) {
    Runnable run =
        () -> {
          var random = new Random(seed);
          var generator = arbitrary.generator(1_000, true);
          code.accept(() -> generator.next(random));
        };
    if (JqwikSession.isActive()) {
      run.run();
    } else {
      JqwikSession.run(run::run);
    }
  }

  /** Moves to the first smaller input that still fails, until there is none. */
  public static void shrink(
      Shrinkable<?> start, ShrinkBudget budget, Predicate<Object> stillFails) {
    Shrinkable<?> best = start;
    Iterator<? extends Shrinkable<?>> smaller = best.shrink().iterator();
    while (!budget.isSpent() && smaller.hasNext()) {
      Shrinkable<?> next = smaller.next();
      boolean noLarger = next.distance().compareTo(best.distance()) <= 0;
      if (budget.attempt(0, () -> noLarger && stillFails.test(next.value()))) {
        best = next;
        smaller = best.shrink().iterator();
      }
    }
  }
}
