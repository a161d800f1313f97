package dev.bakeoff.benchmarks.internal.child.timing;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The executor on which JMH runs a user's benchmark; JMH creates it by name. It runs the {@link
 * IterationHooks} around each iteration on the benchmark's own thread, since the contention probe
 * must run on the same core.
 */
public final class HookedExecutor extends ThreadPoolExecutor {
  private static volatile @Nullable IterationHooks hooks;
  private static volatile int paddingBytes;

  @SuppressWarnings("UnusedVariable") // It only has to take up room.
  private static byte @Nullable [] padding;

  public HookedExecutor(int threads, String benchmark) {
    super(
        threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new Factory(benchmark));
  }

  static void install(IterationHooks around, int bytes) {
    hooks = around;
    paddingBytes = bytes;
    System.setProperty("jmh.executor", "CUSTOM");
    System.setProperty("jmh.executor.class", HookedExecutor.class.getName());
  }

  @Override
  protected <T> RunnableFuture<T> newTaskFor(Callable<T> iteration) {
    return super.newTaskFor(new HookedIteration<>(requireNonNull(hooks), iteration));
  }

  // Classes, where lambdas would add to the start of every fork.

  private record Factory(String benchmark) implements ThreadFactory {
    @Override
    public Thread newThread(Runnable work) {
      var thread = new Thread(new PaddedWorker(work), benchmark.concat("-jmh-worker-1"));
      thread.setDaemon(true);
      return thread;
    }
  }

  /**
   * A set-up would otherwise put its arrays at the same place in a cache line in every fork of one
   * build, and at another in every fork of the next, which can pass for a change of a fifth.
   */
  private record PaddedWorker(Runnable work) implements Runnable {
    @Override
    public void run() {
      padding = new byte[paddingBytes];
      work.run();
    }
  }

  private record HookedIteration<T>(IterationHooks hooks, Callable<T> iteration)
      implements Callable<T> {
    @Override
    public T call() throws Exception {
      hooks.beforeIteration();
      T result = iteration.call();
      hooks.afterIteration();
      return result;
    }
  }
}
