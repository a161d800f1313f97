package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.report.Recommendation;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.VerdictText;
import dev.bakeoff.benchmarks.internal.report.html.HtmlReport;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.analysis.Sweep;
import dev.bakeoff.core.internal.run.Run;
import org.junit.jupiter.api.Test;

/** Sweeps of nine values, of which the middle three are as good as the best. */
class SweepTest {
  private static final double[] TIMES = {170, 150, 130, 102, 100, 102, 115, 135, 190};

  private static FakeMachine machine(String prefix, long seed, double noise) {
    var machine = new FakeMachine();
    machine.seed = seed;
    for (int i = 0; i < TIMES.length; i++) {
      machine.add(prefix + (1 << i), TIMES[i]);
    }
    return machine.noise(noise);
  }

  private static Standings standings(Run run) {
    return new Standings(run.evidence().get(0));
  }

  @Test
  void theAnswerIsARangeAndChooseKeepsToIt() {
    Run run = machine("cutoff=", 1, 0.005).race();

    assertThat(VerdictText.claim(standings(run)))
        .startsWith("cutoff from 8 to 32 is as good as the best: 16 leads")
        .endsWith("Out: 1, 2, 4, 64, 128 and 256.");
    assertThat(Recommendation.of(run.evidence(), null, null).ties())
        .containsExactlyInAnyOrder("cutoff=8", "cutoff=32");
    assertThat(HtmlReport.of(Report.of(run), run)).contains("Time against cutoff");
  }

  @Test
  void theBestAtAnEndIsSaidToBe() {
    Run run = new FakeMachine().add("n=3", 300).add("n=10", 100).add("n=5", 200).noise(0.01).race();

    assertThat(VerdictText.claim(standings(run)))
        .contains("Out: 3 and 5. A better value may lie above 10.");
  }

  @Test
  void wordsAreListed() {
    Run run =
        new FakeMachine().add("gc=a", 100).add("gc=b", 200).add("gc=c", 101).noise(0.002).race();

    assertThat(VerdictText.claim(standings(run))).startsWith("gc=a or c is as good as the best");
  }

  @Test
  void onANoisyMachineTheLosersGiveTheirTimeToTheRest() {
    int bestDropped = 0;
    int loserKept = 0;
    long sweptForks = 0;
    long racedForks = 0;
    for (int seed = 0; seed < 40; seed++) {
      Standings swept = standings(machine("cutoff=", seed, 0.05).race());
      for (Sweep.Point point : Sweep.of(swept).orElseThrow().points()) {
        double time = TIMES[Integer.numberOfTrailingZeros(Integer.parseInt(point.value()))];
        bestDropped += time == 100 && point.standing() == Sweep.Standing.OUT ? 1 : 0;
        loserKept += time > 110 && point.standing() == Sweep.Standing.GOOD ? 1 : 0;
      }
      sweptForks += swept.first().forks();
      racedForks += standings(machine("cutoff", seed, 0.05).race()).first().forks();
    }

    assertThat(bestDropped).isLessThanOrEqualTo(1);
    assertThat(loserKept).isZero();
    assertThat(sweptForks).isGreaterThan(racedForks * 4 / 3);
  }
}
