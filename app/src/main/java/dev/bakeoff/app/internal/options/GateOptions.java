package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a comparison of old and new into a gate. */
public final class GateOptions {
  @Option(
      names = "--fail-above",
      paramLabel = "5%",
      converter = Converters.Percentage.class,
      description = "Exit 1 for a slowdown that is shown to exceed this.")
  public @Nullable Double failAbove;

  @Option(
      names = "--fail-above-alloc",
      paramLabel = "10%",
      converter = Converters.Percentage.class,
      description = "Exit 1 where the bytes that a call allocates have grown by more than this.")
  public @Nullable Double failAboveAlloc;

  @Option(
      names = "--fail-unresolved",
      description = "Exit 1 also where such a slowdown cannot be excluded.")
  public boolean failUnresolved;

  public boolean isGiven() {
    return failAbove != null || failAboveAlloc != null || failUnresolved;
  }

  public void applyTo(Bakeoff bakeoff) {
    Optional.ofNullable(failAbove).ifPresent(bakeoff::failAbove);
    Optional.ofNullable(failAboveAlloc).ifPresent(bakeoff::failAboveAlloc);
    if (failUnresolved) {
      bakeoff.failUnresolved();
    }
  }
}
