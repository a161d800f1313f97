package dev.bakeoff.core.internal.check.threads;

import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.CrossCheck;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.results.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Calls strategies from several threads at once. One that is not made for that may spin for ever,
 * so this runs in a JVM of its own. It finds what happens within a second or so, and proves
 * nothing.
 */
public final class ThreadCheck {
  /** Far more than threads need to start and to take their turns, however busy the machine. */
  private static final Duration BASE_TIMEOUT = Duration.ofSeconds(5);

  /**
   * How long threads must have run at the same moment. On a busy machine they mostly take turns,
   * which exposes no race.
   */
  static final long OVERLAP_NANOS = 600_000_000;

  private static final long MAX_NANOS = 20_000_000_000L;

  final ProblemDefinition problem;
  final StrategyCode code;
  final long seed;
  final int threads;
  final UserCodeMonitor monitor;
  final int cores = Runtime.getRuntime().availableProcessors();

  private final long start;
  private double overlapNanos;

  private ThreadCheck(
      ProblemDefinition problem,
      StrategyCode code,
      long seed,
      int threads,
      UserCodeMonitor monitor) {
    this.problem = problem;
    this.code = code;
    this.seed = seed;
    this.threads = threads;
    this.monitor = monitor;
    this.start = monitor.now();
  }

  /**
   * Returns what this strategy, which has passed on one thread, does wrong on so many.
   *
   * @param checked what the check on one thread found
   */
  public static Optional<CheckFailure> run(
      ProblemDefinition problem,
      StrategyCode code,
      CrossCheck.Outcome checked,
      long seed,
      int threads,
      UserCodeMonitor monitor,
      Consumer<Note> notes) {
    var check = new ThreadCheck(problem, code, seed, threads, monitor);
    List<CheckedPool> pools =
        checked.pools().stream()
            .filter(pool -> pool.footprints().containsKey(code.name()))
            .toList();
    if (pools.isEmpty()) {
      return Optional.empty();
    }
    // One that has fresh state only for its rivals' sake would be shared in the user's program.
    boolean usesUp = checked.usingUp().contains(code.name());
    if (usesUp && code.info().prepared()) {
      notes.accept(NoteKind.STATE_NOT_SHARED.of(code.name()));
    }
    Optional<CheckFailure> failure =
        problem.isStateful()
            ? new LinearizabilityCheck(check).run(pools)
            : new ConcurrentReadCheck(check, usesUp, pools.get(0).set()).run(pools);
    if (failure.isEmpty() && check.overlapNanos < OVERLAP_NANOS / 4.0) {
      notes.accept(NoteKind.THREADS_NEVER_MET.of(code.name()));
    }
    return failure;
  }

  /** Adds this share of the time since then to the time in which threads overlapped. */
  void addOverlap(long since, double share) {
    overlapNanos += (double) (monitor.now() - since) * (cores > 1 ? share : 1);
  }

  boolean hasOverlappedFor(long nanos) {
    return overlapNanos >= (double) nanos || monitor.now() - start > MAX_NANOS;
  }

  /** What this gives or throws on the calling thread. */
  public static Reply attempt(Callable<Object> code) {
    try {
      return new Reply(code.call(), null);
    } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
      return new Reply(null, e);
    }
  }

  /**
   * Runs the work on so many new threads, each with its number, and waits for all.
   *
   * @param callNanos how long one of its calls may take when it has the machine to itself
   */
  void runOnThreads(int count, InputOrigin origin, long callNanos, IntConsumer work) {
    monitor.limits = name -> name == null ? null : BASE_TIMEOUT.plusNanos(20L * count * callNanos);
    List<FutureTask<Integer>> tasks =
        IntStream.range(0, count).mapToObj(i -> new FutureTask<>(() -> work.accept(i), i)).toList();
    try {
      monitor.runStrategy(
          code.name(),
          origin,
          false,
          () -> {
            for (FutureTask<Integer> task : tasks) {
              var thread = new Thread(task);
              thread.setDaemon(true);
              thread.start();
            }
            for (FutureTask<Integer> task : tasks) {
              task.get();
            }
            return tasks;
          });
    } catch (Exception e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      monitor.limits = name -> null;
    }
  }

  CheckFailure failure(
      InputOrigin origin, @Nullable String expected, @Nullable String actual, String what) {
    return new CheckFailure(code.name(), Reason.NOT_THREAD_SAFE, origin, expected, actual, what);
  }

  /**
   * A barrier that spins, since a thread that slept would wake too late to overlap with the others.
   */
  static final class SpinBarrier {
    private static final int MAX_SPINS = 30_000;

    private final AtomicInteger arrived = new AtomicInteger();

    private final AtomicInteger misses = new AtomicInteger();

    @SuppressWarnings("ThreadPriorityCheck") // The one that is awaited may need this core.
    void await(int arrivals) {
      arrived.incrementAndGet();
      int spins = 0;
      while (arrived.get() < arrivals) {
        if (++spins > MAX_SPINS) {
          Thread.yield();
        }
      }
      if (spins > MAX_SPINS) {
        misses.incrementAndGet();
      }
    }

    /** How often a thread had to give up its core to wait for another. */
    int misses() {
      return misses.get();
    }
  }
}
