package dev.bakeoff.benchmarks.internal.child.sampling;

import dev.bakeoff.benchmarks.internal.wire.Event;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Counts the stacks of timed calls, and of the threads that work for them. */
final class StackCounts {
  private static final Pattern HARNESS_CLASS =
      Pattern.compile(
          "(jdk\\.jfr|org\\.openjdk\\.jmh\\.runner|dev\\.bakeoff\\.benchmarks\\.internal)\\..*");

  final Map<List<Event.Frame>, Long> counts = new HashMap<>();

  void add(List<Event.Frame> stack, boolean truncated, long samples) {
    inCall(stack, truncated).ifPresent(frames -> counts.merge(frames, samples, Long::sum));
  }

  /** The frames within the call, innermost first. Nothing for a set-up, or for the harness. */
  static Optional<List<Event.Frame>> inCall(List<Event.Frame> stack, boolean truncated) {
    for (int i = 0; i < stack.size(); i++) {
      if (stack.get(i).type().contains("jmh_generated.")) {
        // JMH names the loop after the method that it times, and calls set-ups from there too.
        boolean timed =
            i > 0
                && stack
                    .get(i)
                    .method()
                    .matches(Pattern.quote(stack.get(i - 1).method()) + "_[a-z]+_jmhStub");
        return timed ? Optional.of(List.copyOf(stack.subList(0, i))) : Optional.empty();
      }
    }
    boolean ours = stack.stream().anyMatch(frame -> HARNESS_CLASS.matcher(frame.type()).matches());
    return stack.isEmpty() || (ours && !truncated) ? Optional.empty() : Optional.of(stack);
  }
}
