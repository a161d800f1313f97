package dev.bakeoff.benchmarks.internal.grading;

import java.util.List;

/** The marks of one entry: one for each test that it passes. */
public record Grade(String problem, String id, List<Test> tests) {
  /**
   * One test.
   *
   * @param output what the student is told; empty for a plain pass
   */
  public record Test(String name, boolean passed, String output) {}

  public long marks() {
    return tests.stream().filter(Test::passed).count();
  }
}
