package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Sample.Failure;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Change.Kind;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Ranking;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Skipped;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SchedulerTest {
  private final FakeMachine machine = new FakeMachine().noise(0.01);

  private Report report() {
    return Report.of(machine.race());
  }

  @Test
  void aBudgetIsKeptButEveryoneIsMeasuredOnce() {
    machine.add("a", 100).add("b", 105).noise(0.1).budget = 15.0;
    assertThat(report().rankings().get(0).rows()).extracting(Row::forks).containsExactly(7, 7);
    machine.budget = 0.001;
    Report report = report();
    assertThat(report.rankings().get(0).rows()).extracting(Row::forks).containsExactly(1, 1);
    assertThat(report.notes())
        .map(Note::toString)
        .singleElement()
        .asString()
        .contains("over its budget");
  }

  @Test
  void theDefaultBudgetIsKeptOnceItIsSet() {
    machine.add("a", 100).add("b", 105).noise(0.2).sizes = new long[] {1, 2, 3};
    machine.race();
    // Four rounds of six forks, and 30 s for close calls.
    assertThat(machine.now).isBetween(50.0, 54.0);
  }

  @Test
  void timeGoesToTheCaseThatIsOpen() {
    machine.add("a", 100).add("b", null, size -> size == 1 ? 900 : 105).sizes = new long[] {1, 2};
    machine.budget = 60.0;
    List<Ranking> rankings = report().rankings();
    assertThat(rankings.get(0).winner()).isEqualTo("a");
    assertThat(rankings.get(1).rows().get(0).forks())
        .isGreaterThan(2 * rankings.get(0).rows().get(0).forks());
  }

  @Test
  void theRunnerUpGetsMoreRoundsThanThoseBehindItForTheSameRange() {
    machine.add("a", 100).add("b", 1_000).add("c", 10_000);
    int[] forks = new int[3];
    machine.noise(place -> place == 0 ? 0 : forks[place]++ % 2 == 0 ? 0.08 : -0.08);
    List<Row> rows = report().rankings().get(0).rows();
    assertThat(rows).extracting(Row::forks).containsExactly(6, 6, 4);
    assertThat(rows.get(1).ratioHigh() / rows.get(1).ratio()).isLessThan(1.1);
    assertThat(rows.get(2).ratioHigh() / rows.get(2).ratio()).isBetween(1.1, 1.2);
  }

  @Test
  void aCrossoverIsNarrowedAtSizesThatNobodyAskedFor() {
    machine.add("scan", null, size -> size).add("index", 300).sizes = new long[] {10, 10_000};
    machine.budget = 100.0;
    Crossover crossover = report().crossovers().get(0);
    assertThat(crossover.size()).isBetween(280L, 320L);
    assertThat(crossover.low()).isBetween(50L, 299L);
    assertThat(crossover.high()).isBetween(301L, 2_000L);
  }

  @Test
  void aLargeRoundRunsInGroupsThatEachHoldTheLeader() {
    IntStream.range(0, 7).forEach(i -> machine.add("s" + i, 100 + 10 * i));
    var random = new Random(1);
    machine.spells = () -> 1 + 3 * random.nextDouble();
    machine.capacity = 3;
    machine.budget = 200.0;
    Ranking ranking = report().rankings().get(0);
    assertThat(machine.groups).allMatch(group -> group.size() <= 3);
    assertThat(machine.groups.subList(3, machine.groups.size()))
        .allMatch(group -> group.contains("s0"));
    assertThat(ranking.winner()).isEqualTo("s0");
    IntStream.range(0, 7)
        .forEach(
            i -> assertThat(ranking.rows().get(i).ratio()).isCloseTo(1 + 0.1 * i, within(0.03)));
  }

  @Test
  void forksThatOnlyFitOneAtATimeStillGetAVerdict() {
    var machine = new FakeMachine().add("a", 100).add("b", 120).noise(0.01);
    machine.capacity = 1;
    assertThat(new Standings(machine.race().admissible().get(0)).winner()).isEqualTo("a");
  }

  @Test
  void aGateEndsWithEachKindOfVerdict() {
    machine
        .change("same", 100, 100)
        .change("worse", 100, 115)
        .change("better", 100, 50)
        .add("fresh", Build.NEW, size -> 1);
    assertThat(report().changes())
        .extracting(Change::verdict)
        .containsExactly(Kind.WITHIN, Kind.REGRESSED, Kind.IMPROVED, Kind.ADDED);
  }

  @Test
  void aGateHasItsFirstVerdictWhateverTheBudget() {
    machine.change("a", 100, 100).budget = 1.0;
    assertThat(report().rankings().get(0).rows()).extracting(Row::forks).containsExactly(4, 4);
  }

  @Test
  void aThreefoldSlowdownIsCaughtWhateverTheBudgetAndTheSizeOfTheSuite() {
    IntStream.range(0, 30).forEach(i -> machine.change("s" + i, 100, i == 7 ? 300 : 100));
    machine.noise(0.15).budget = 1.0;
    assertThat(report().changes())
        .filteredOn(c -> c.verdict() == Kind.REGRESSED)
        .extracting(Change::id)
        .containsExactly("s7");
  }

  @Test
  void aNewBuildThatTimesOutHasRegressedFromThatSizeUp() {
    machine.change("a", 100, 100).tooSlow("a@new", 100).sizes = new long[] {10, 100, 1_000};
    Report report = report();
    assertThat(report.changes())
        .extracting(Change::verdict)
        .containsExactly(Kind.WITHIN, Kind.REGRESSED, Kind.REGRESSED);
    assertThat(report.skipped())
        .extracting(Skipped::id, Skipped::size)
        .containsExactly(tuple("a@new", 100L));
  }

  @Test
  void aLateFaultCostsAStrategyItsPlaceEverywhere() {
    machine.add("a", 100).add("b", 1).sizes = new long[] {1, 2};
    machine.faults =
        (raceCase, s) ->
            s.name().equals("b") && machine.now > 6
                ? new Failure(Failure.Kind.THREW, "threw", null)
                : null;
    Run run = machine.race();
    assertThat(Report.of(run).rankings())
        .flatExtracting(Ranking::rows)
        .extracting(Row::id)
        .containsExactly("a", "a");
    assertThat(Report.of(run).rejected())
        .extracting(Rejection::reason, Rejection::replay)
        .containsExactly(tuple(Reason.THREW, "verify b"));
    assertThat(run.samples().stream().flatMap(List::stream))
        .filteredOn(s -> s.failure() != null)
        .hasSize(1);
  }

  @Test
  void whenTheHeapGrowsTheCaseStartsAgain() {
    machine.add("a", 100).add("b", 900);
    machine.faults =
        (raceCase, s) ->
            s.name().equals("b") && machine.now > 4 && raceCase.heapBytes() < 1_000
                ? new Failure(Failure.Kind.OUT_OF_MEMORY, "full", null)
                : null;
    Run run = machine.race();
    assertThat(run.plan().cases().get(0).heapBytes()).isEqualTo(1_600);
    assertThat(run.samples().get(0)).flatExtracting(Sample::jvmArgs).containsOnly("-Xmx1600");
    assertThat(Report.of(run).rankings().get(0).winner()).isEqualTo("a");
  }

  @Test
  void aLeakIsRejectedAndLeavesTheHeapAsItWas() {
    machine.add("a", 100).add("leaks", 1);
    machine.faults =
        (raceCase, s) ->
            s.name().equals("leaks") ? new Failure(Failure.Kind.OUT_OF_MEMORY, "full", null) : null;
    Run run = machine.race();
    assertThat(Report.of(run).rejected())
        .extracting(Rejection::reason)
        .containsExactly(Reason.CRASHED);
    assertThat(run.plan().cases().get(0).heapBytes()).isEqualTo(FakeMachine.HEAP);
  }
}
