package dev.bakeoff.benchmarks.internal.system;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs untimed work on every core. */
public final class Parallel {
  private Parallel() {}

  /** Begins the items in their order, and returns when all are done or one has thrown. */
  public static <T> void each(List<T> items, Consumer<? super T> work) {
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<?>> started = new ArrayList<>();
      items.forEach(item -> started.add(threads.submit(() -> work.accept(item))));
      for (Future<?> future : started) {
        future.get();
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new ToolFailure("a child's handler failed", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolFailure("interrupted");
    } finally {
      threads.shutdown();
    }
  }
}
