package dev.bakeoff.core.internal.check.inputs;

import java.time.Duration;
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
  private static final int MAX_TRIES = 50_000;
  private static final long MAX_NANOS = Duration.ofSeconds(10).toNanos();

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
  public static void shrink(Shrinkable<?> start, Predicate<Object> stillFails) {
    long deadline = System.nanoTime() + MAX_NANOS;
    Shrinkable<?> best = start;
    Iterator<? extends Shrinkable<?>> smaller = best.shrink().iterator();
    for (int i = 0; i < MAX_TRIES && System.nanoTime() < deadline && smaller.hasNext(); i++) {
      Shrinkable<?> next = smaller.next();
      if (next.distance().compareTo(best.distance()) <= 0 && stillFails.test(next.value())) {
        best = next;
        smaller = best.shrink().iterator();
      }
    }
  }
}
