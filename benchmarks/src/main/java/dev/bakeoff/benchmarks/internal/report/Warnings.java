package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.ArrayList;
import java.util.List;

/** Reasons to doubt a ranking, each with what to do about it. */
final class Warnings {
  /** Two shared cores typically give 10 to 15%. */
  private static final double NOISY = 0.25;

  private Warnings() {}

  static List<String> of(Standings standings) {
    Evidence evidence = standings.evidence();
    List<String> warnings = new ArrayList<>();
    if (standings.noise() > NOISY) {
      warnings.add(
          "The machine is noisy, or the JIT compiler's results vary: ratios moved by %d%% from round to round. The intervals allow for"
                  .formatted(Math.round(standings.noise() * 100))
              + " it; to narrow them, close other programs or raise --budget.");
    }
    for (Subject subject : evidence.measured()) {
      List<Sample> forks = evidence.forks(subject.id());
      long unsettled = forks.stream().filter(fork -> !fork.timed().settled()).count();
      if (unsettled > 0) {
        warnings.add(
            "%s was still warming up at the end of %d of its %s, so its time may be too high."
                    .formatted(subject.id(), unsettled, Words.count(forks.size(), "fork"))
                + " Free a core for the JIT compiler, or see what it is doing with --prof comp.");
      }
    }
    Double baseline = evidence.baselineNanos();
    if (baseline != null && standings.baselineDominates()) {
      String leader = standings.first().id();
      warnings.add(
          standings.on().copies()
              ? "Copying the input takes %s, half or more of the time of %s. That hides differences,"
                      .formatted(Words.time(baseline), leader)
                  + " so no tie is called; use a cheaper .copy or more work in each call."
              : "%s takes little more than the harness's own overhead of %s a call, so ratios are"
                      .formatted(leader, Words.time(baseline))
                  + " understated; use larger inputs or more work in each call.");
    }
    return warnings;
  }
}
