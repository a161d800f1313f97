package dev.bakeoff.benchmarks.internal.child.sampling;

import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.wire.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Takes stack traces of JMH's threads. Unlike Flight Recorder it misses no time, but it sees a
 * thread only at the next point where that can stop.
 */
public final class StackTraceSampler {
  private static final long PERIOD_NANOS = 2_000_000;

  private final List<StackTraceElement[]> taken = new ArrayList<>();
  private final Thread taker;
  private volatile boolean stopped;

  public StackTraceSampler() {
    List<Thread> workers =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().contains("-jmh-worker-"))
            .toList();
    taker = DaemonThreads.start(() -> take(workers));
  }

  private void take(List<Thread> workers) {
    while (!stopped) {
      workers.forEach(worker -> taken.add(worker.getStackTrace()));
      LockSupport.parkNanos(PERIOD_NANOS);
    }
  }

  public Event.Sampled stop() throws InterruptedException {
    stopped = true;
    taker.join();
    var stacks = new StackCounts();
    for (StackTraceElement[] trace : taken) {
      // Between two iterations a worker waits in its pool.
      if (Stream.of(trace).anyMatch(at -> at.getMethodName().endsWith("_jmhStub"))) {
        stacks.add(
            Stream.of(trace)
                .map(
                    at ->
                        new Event.Frame(
                            at.getClassName(), at.getMethodName(), Math.max(0, at.getLineNumber())))
                .toList(),
            false,
            1);
      }
    }
    return new Event.Sampled(stacks.counts, Map.of(), 0, 1);
  }
}
