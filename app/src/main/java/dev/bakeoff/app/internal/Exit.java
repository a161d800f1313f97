package dev.bakeoff.app.internal;

import dev.bakeoff.benchmarks.internal.report.Report;

/** The exit codes. Of several, the highest wins. */
final class Exit {
  static final int FINE = 0;
  static final int NO = 1;
  static final int BAD_INPUT = 2;
  static final int FAILED = 3;

  private Exit() {}

  static int of(Report report) {
    return report.rejected().isEmpty() ? FINE : NO;
  }
}
