package dev.bakeoff.benchmarks.internal.fork;

import dev.bakeoff.benchmarks.internal.fork.turns.Fork;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fork in a child JVM. */
public final class JvmFork implements Fork {
  private final Supplier<ChildJvm> start;
  private final Duration silence;

  /** Whether it runs a JMH benchmark of the user, which may have to tear down. */
  final boolean ofSuite;

  private @Nullable ChildJvm child;
  private List<String> jvmArgs = List.of();
  private boolean closed;

  /** The JVM is started by the first order, so that several can start side by side. */
  JvmFork(Supplier<ChildJvm> start, Duration silence, boolean ofSuite) {
    this.ofSuite = ofSuite;
    this.start = start;
    this.silence = silence;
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
    if (ofSuite) {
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
