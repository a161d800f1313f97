package dev.bakeoff.core.internal.analysis;

import dev.bakeoff.core.internal.samples.Environment;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Fork;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import dev.bakeoff.core.internal.samples.Run;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds samples for tests. */
final class Heats {
  private Heats() {}

  static Fork fork(int round, double nanos) {
    return new Fork(round, 1.0, List.of(), List.of(new Fork.Iteration(nanos, 1)), true, 0.0);
  }

  static Lane lane(String id, double... nanos) {
    List<Fork> forks = IntStream.range(0, nanos.length).mapToObj(i -> fork(i, nanos[i])).toList();
    return new Lane(id, id, "17", null, null, null, null, forks);
  }

  /** A lane whose forks alternate a little above and below this time. */
  static Lane steady(String id, double nanos, int rounds, double wobble) {
    return lane(
        id,
        IntStream.range(0, rounds)
            .mapToDouble(i -> nanos * Math.exp(i % 2 == 0 ? wobble : -wobble))
            .toArray());
  }

  static Lane build(String build, Lane lane) {
    return new Lane(
        lane.id() + "@" + build, lane.id(), "17", build, null, null, null, lane.forks());
  }

  static Heat heat(Lane... lanes) {
    return heat(null, lanes);
  }

  static Heat heat(Long size, Lane... lanes) {
    return new Heat("p", "w", size, "avgt", Map.of(), 1, null, true, false, null, List.of(lanes));
  }

  static Run run(List<Heat> heats) {
    var machine = new Environment(null, null, null, null, null, List.of());
    return new Run(1, machine, 1L, 0.05, null, null, null, true, Findings.NONE, heats);
  }
}
