package dev.bakeoff.benchmarks.internal.child.sampling;

import java.util.ArrayList;
import java.util.List;

/**
 * Weighs Flight Recorder's samples of native code. In each period it takes only one of the threads
 * that are in native code, in rotation, and a thread that waits for input is always among them.
 */
final class NativeRotation {
  /** The threads, the one that was sampled last at the end. */
  private final List<Long> latest = new ArrayList<>();

  /**
   * How many periods a sample of this thread stands for: one for each that has had its turn since.
   */
  int periodsSince(long thread) {
    int place = latest.indexOf(thread);
    int periods = place < 0 ? 1 : latest.size() - place;
    latest.remove(Long.valueOf(thread));
    latest.add(thread);
    return periods;
  }
}
