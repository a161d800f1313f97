package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.verify.Rejections;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.core.internal.run.Sample;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fork in a child JVM. */
public final class JvmFork implements Fork {
  /** JVM start-up and JMH's own set-up, during which a child says nothing. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final Supplier<ChildJvm> start;
  private final Duration timeout;
  private final Duration silence;

  /** Whether it is a JMH benchmark, which tears down, and may choose its JVM's arguments. */
  private final boolean isBenchmark;

  private @Nullable ChildJvm child;
  private List<String> jvmArgs = List.of();
  private boolean closed;

  /** The set-up or tear-down in which it timed out, if it did. */
  private @Nullable String stuckIn;

  /**
   * The JVM is started by the first command, so that several can start side by side.
   *
   * @param timeout for one call
   * @param iteration how much longer than that an iteration may rightly take
   */
  JvmFork(Supplier<ChildJvm> start, Duration timeout, Duration iteration, boolean isBenchmark) {
    this.start = start;
    this.timeout = timeout;
    this.silence = timeout.plus(iteration).plus(GRACE);
    this.isBenchmark = isBenchmark;
  }

  @Override
  public List<Event.IterationDone> run(List<IterationCommand> orders) throws Lost {
    ChildJvm jvm = ready();
    jvm.send(orders);
    List<Event.IterationDone> all = new ArrayList<>();
    while (all.size() < orders.size()) {
      all.add(await(jvm, Event.IterationDone.class));
    }
    return all;
  }

  @Override
  public void finish() throws Lost {
    if (isBenchmark) {
      ask(IterationCommand.LAST, Event.Finished.class);
      started().awaitExit();
    }
  }

  public <T extends Event> T ask(IterationCommand command, Class<T> answer) throws Lost {
    ChildJvm jvm = ready();
    jvm.send(List.of(command));
    return await(jvm, answer);
  }

  private ChildJvm ready() throws Lost {
    ChildJvm jvm = started();
    if (jvmArgs.isEmpty()) {
      jvmArgs = await(jvm, Event.JvmInfo.class).args();
    }
    return jvm;
  }

  private <T extends Event> T await(ChildJvm jvm, Class<T> expected) throws Lost {
    Event event = jvm.await(silence, unused -> {});
    if (event instanceof Event.Died died) {
      if (died.cause() == Event.Cause.TIMED_OUT) {
        jvm.send(List.of(IterationCommand.WHERE));
        stuckIn =
            jvm.await(GRACE, unused -> {}) instanceof Event.Located located
                ? located.fixture()
                : null;
      }
      throw new Lost(died);
    }
    return expected.cast(event);
  }

  private synchronized ChildJvm started() {
    if (closed) {
      throw new ToolFailure("the round was stopped");
    }
    child = child == null ? start.get() : child;
    return child;
  }

  /**
   * Its death as it is saved. A JVM that will not start is to blame only if it chose its arguments.
   */
  Sample.Failure failure(Event.Died died) {
    if (died.cause() == Event.Cause.DID_NOT_START && !isBenchmark) {
      throw ChildJvm.asSetupError(died);
    }
    return died.cause() == Event.Cause.TIMED_OUT
        ? Sample.Failure.timedOut((double) timeout.toNanos(), stuckIn)
        : new Sample.Failure(Rejections.kind(died), died.detail(), null);
  }

  /** As the JVM itself reported them. */
  List<String> jvmArgs() {
    return jvmArgs;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (child != null) {
      child.close();
    }
  }
}
