package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.core.internal.StrategyInfo;

/** A strategy on a platform: what gets a row. */
record Competitor(StrategyInfo info, Job.Source source, Platform platform) {
  String name() {
    return info.name();
  }

  String id() {
    return name() + platform.suffix();
  }
}
