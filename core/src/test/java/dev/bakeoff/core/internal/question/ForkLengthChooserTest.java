package dev.bakeoff.core.internal.question;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.analysis.Cases;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ForkLengthChooserTest {
  /**
   * How long the next forks measure, after nine rounds with this noise between turns and between
   * forks.
   */
  private static double millis(
      double within, double between, double secondsPerFork, double margin) {
    var random = new Random(4);
    List<Cases.Forks> all = new ArrayList<>();
    for (String id : List.of("a", "b")) {
      List<Sample> samples = new ArrayList<>();
      for (int round = 0; round < 9; round++) {
        double luck = id.equals("a") ? 0 : round % 2 == 0 ? between : -between;
        List<ForkTiming.Iteration> turns =
            Stream.generate(
                    () ->
                        new ForkTiming.Iteration(
                            100 * Math.exp(luck + within * random.nextGaussian()), 80_000, null))
                .limit(8)
                .toList();
        samples.add(
            new Sample(
                new SubjectId(id, null),
                round,
                0,
                secondsPerFork,
                new ForkTiming(List.of(), turns, true, null, null, null),
                null,
                List.of()));
      }
      all.add(new Cases.Forks(Cases.forks(id).subject(), samples));
    }
    CaseEvidence evidence = Cases.of(all.get(0), all.get(1));
    return new StoppingRule(
                evidence.with(evidence.raceCase().with(VerdictRules.race(margin, null))))
            .pace()
            .measureNanos()
        / 1e6;
  }

  @Test
  void forksMeasureLongerWhereThatHelps() {
    double noisyTurns = millis(0.1, 0, 1, 0.05);
    assertThat(millis(0.01, 0, 1, 0.05))
        .as("steady turns")
        .isEqualTo(48)
        .isLessThan(noisyTurns / 2);
    assertThat(millis(0.1, 0.2, 1, 0.05)).as("forks that differ").isLessThan(noisyTurns / 2);
    assertThat(millis(0.2, 0, 6, 0.05))
        .as("a dear warm-up")
        .isGreaterThan(2 * millis(0.2, 0, 1, 0.05));
    assertThat(millis(0.02, 0, 1, 0.01))
        .as("a narrow margin")
        .isGreaterThan(2 * millis(0.02, 0, 1, 0.05));
  }
}
