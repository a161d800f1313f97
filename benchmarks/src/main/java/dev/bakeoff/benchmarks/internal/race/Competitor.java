package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.core.internal.Listing;

/** A strategy on a platform: what gets a row. */
record Competitor(Listing listing, Job.Source source, Platform platform) {
  String name() {
    return listing.name();
  }

  String id() {
    return name() + platform.suffix();
  }
}
