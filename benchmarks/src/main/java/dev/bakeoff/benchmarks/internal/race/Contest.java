package dev.bakeoff.benchmarks.internal.race;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.core.internal.check.Failure;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.check.Origin;
import dev.bakeoff.core.internal.samples.Findings;
import java.util.List;
import java.util.Map;

/**
 * A problem with the competitors and inputs that the request chose.
 *
 * @param argument how the user named the problem
 * @param unbuilt entries that did not compile
 */
record Contest(
    Request request,
    String argument,
    Outline outline,
    List<Competitor> competitors,
    Map<Competitor, String> unbuilt,
    List<InputSet> sets) {

  String name() {
    return outline.name();
  }

  Findings.Rejected rejection(Competitor who, Failure failure) {
    Origin origin = failure.origin();
    return new Findings.Rejected(
        name(),
        who.name(),
        who.id(),
        failure.reason(),
        origin == null || origin.text().isEmpty() ? null : origin.text(),
        failure.expected(),
        failure.actual(),
        failure.detail(),
        origin == null ? null : origin.where(),
        origin == null ? null : origin.record(),
        Replay.verify(request, argument, who, origin == null ? null : origin.set()));
  }

  Findings.Skipped skip(Competitor who, InputSet set, String detail) {
    return new Findings.Skipped(
        name(), set.workload(), requireNonNull(set.size()), who.id(), "one call " + detail);
  }
}
