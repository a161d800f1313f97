package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a race times, and for how long. */
public final class TimingOptions {
  @Option(
      names = "--budget",
      paramLabel = "90s",
      description =
          "Time for all the timing; the cross-check and --why come on top. Default: that of four rounds (nine in a gate), and for close calls half as much again, 30s at least.")
  @Nullable Duration budget;

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "What to rank: mean, p99, p99.9, or first-call in a fresh JVM. Default: mean.")
  String metric = Metric.MEAN.toString();

  @Option(
      names = "--min-fork",
      paramLabel = "2s",
      description =
          "Measure each fork for at least this long, to meet work that is done only once in very many calls.")
  Duration minFork = Duration.ZERO;

  @Option(
      names = "--margin",
      paramLabel = "5%",
      converter = Converters.Percentage.class,
      description = "Differences this small are ties.")
  double margin = VerdictRules.DEFAULT_MARGIN;

  @Option(
      names = "--only-changed",
      description = "In a gate, time only the benchmarks that can reach changed code.")
  public boolean onlyChanged;

  public void applyTo(Bakeoff bakeoff) {
    bakeoff.metric(metric).minFork(minFork).margin(margin);
    Optional.ofNullable(budget).ifPresent(bakeoff::budget);
    if (onlyChanged) {
      bakeoff.onlyChanged();
    }
  }
}
