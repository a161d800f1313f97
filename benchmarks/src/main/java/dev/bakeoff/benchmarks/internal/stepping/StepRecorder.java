package dev.bakeoff.benchmarks.internal.stepping;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.source.SourceFinder;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a strategy in a child JVM under the JDK's debugger, so that it needs no tracing hooks. */
public final class StepRecorder {
  public static final int MAX_STEPS = 5_000;

  /** The kit's own tests raise it, so that a recording is the same on a machine of any speed. */
  static final Duration MAX_TIME = Duration.ofSeconds(Long.getLong("bakeoff.recordingSeconds", 30));

  /** For the call to end at full speed, once it is no longer recorded. */
  private static final Duration TO_FINISH = Duration.ofSeconds(5);

  private StepRecorder() {}

  /**
   * Records one call.
   *
   * @param start starts the child, given the argument that makes it wait for the debugger
   */
  public static StepRecording record(
      String strategy, Function<String, ChildJvm> start, SourceFinder sources, int maxSteps) {
    ListeningConnector connector =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(c -> c.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow(() -> new ToolFailure("this JDK has no debugger"));
    Map<String, Connector.Argument> settings = connector.defaultArguments();
    requireNonNull(settings.get("localAddress")).setValue("127.0.0.1");
    requireNonNull(settings.get("port")).setValue("0");
    requireNonNull(settings.get("timeout")).setValue(Long.toString(MAX_TIME.toMillis()));
    try {
      String port = listen(connector, settings);
      String agent =
          "-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=127.0.0.1:" + port;
      try (ChildJvm child = start.apply(agent)) {
        VirtualMachine vm;
        try {
          vm = connector.accept(settings);
        } finally {
          connector.stopListening(settings);
        }
        // Showing a variable runs its toString, which nothing else could interrupt.
        var backstop =
            CompletableFuture.runAsync(
                child::close,
                CompletableFuture.delayedExecutor(
                    MAX_TIME.plus(TO_FINISH).toSeconds(), TimeUnit.SECONDS));
        var stepper = new LineStepper(vm, sources, maxSteps);
        String cut = stepper.run();
        backstop.cancel(false);
        return finish(child, strategy, stepper, cut);
      }
    } catch (IOException | IllegalConnectorArgumentsException e) {
      throw new ToolFailure("cannot attach a debugger on loopback", e);
    }
  }

  /** The connector is shared, and tells listeners apart by a port that is 0 until this returns. */
  private static synchronized String listen(
      ListeningConnector connector, Map<String, Connector.Argument> settings)
      throws IOException, IllegalConnectorArgumentsException {
    String address = connector.startListening(settings);
    return address.substring(address.lastIndexOf(':') + 1);
  }

  private static StepRecording finish(
      ChildJvm child, String strategy, LineStepper stepper, @Nullable String cut) {
    Event first = child.await(TO_FINISH, event -> {});
    if (!(first instanceof Event.Input input)) {
      throw new BadInputException(
          strategy + " could not be recorded: it " + ((Event.Died) first).detail());
    }
    Event last = child.await(TO_FINISH, event -> {});
    String answer = last instanceof Event.Stepped traced ? traced.outcome() : null;
    return new StepRecording(
        strategy,
        input.type(),
        input.text(),
        input.fields(),
        answer,
        cut,
        stepper.sources,
        stepper.steps);
  }
}
