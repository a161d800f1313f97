package dev.bakeoff.benchmarks.internal.race;

/** Hears how a long job is going. */
public interface Progress {
  /** Says nothing. */
  Progress SILENT =
      new Progress() {
        @Override
        public void step(String what) {}

        @Override
        public void advance(double fraction, String what) {}
      };

  /** A stage has begun. There are few of these. */
  void step(String what);

  /** The race has used this share of its budget. It may well end sooner. */
  void advance(double fraction, String what);
}
