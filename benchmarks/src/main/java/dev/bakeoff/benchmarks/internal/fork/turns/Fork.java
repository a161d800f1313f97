package dev.bakeoff.benchmarks.internal.fork.turns;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import java.util.List;

/** A JVM that is ready to time one subject. */
public interface Fork extends AutoCloseable {
  /** The fork hung, threw or ended. */
  final class Lost extends Exception {
    private static final long serialVersionUID = 1;
    public final Event.Died died;

    public Lost(Event.Died died) {
      this.died = died;
    }
  }

  /** Runs these iterations one after another. */
  List<Event.IterationDone> run(List<IterationCommand> orders) throws Lost;

  /** Lets it clean up, if it has anything to clean. */
  default void finish() throws Lost {}

  /** Ends it, so that nothing of it runs beside the others. */
  @Override
  void close();
}
