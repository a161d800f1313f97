package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.io.ResultReader;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.RunMerger;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.Strictness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is saved of a race, and what becomes of one that is stopped. */
class SavedGateTest {
  @TempDir Path folder;

  private static Run read(Path path) {
    return ResultReader.read(List.of(path), BenchmarkGrouping.Options.NONE).get(0);
  }

  private static Run stopped(Run run) {
    return run.with(run.findings(), run.evidence(), false);
  }

  private static String text(CommandResult result) {
    var page = PlainPage.text();
    TextReport.timings(result.report(), result.run().environment(), false, page);
    return page.toString().replace('\n', ' ');
  }

  @Property(tries = 40, seed = "1")
  void aRunSurvivesSaving(
      @ForAll String name,
      @ForAll boolean gate,
      @ForAll boolean suite,
      @ForAll Sample.Failure.Kind failure,
      @ForAll Strictness strictness,
      @ForAll @IntRange(min = 1, max = 3) int rivals,
      @ForAll @LongRange(max = 1_000) long seed) {
    var machine = new FakeMachine();
    machine.seed = seed;
    machine.racesSuite = suite;
    machine.strictness = strictness;
    machine.budget = 10.0;
    machine.sizes = new long[] {seed};
    machine.findings = Findings.NONE.plusNote(NoteKind.READER_REMARK.of("file", name));
    for (int i = 0; i <= rivals; i++) {
      var unused = gate ? machine.change(name + i, 100, 100 + i) : machine.add(name + i, 100 + i);
    }
    machine.noise(0.05).faults =
        (raceCase, s) ->
            s.name().equals(name + 0)
                ? new Sample.Failure(
                    failure, name, failure == Sample.Failure.Kind.TIMED_OUT ? 1e9 : null)
                : null;
    Run run = machine.race();

    assertThat(ResultReader.parse(Json.compact(run))).isEqualTo(run);
  }

  @Test
  void aFinishedRunSurvivesALaterOneThatIsStopped() throws IOException {
    Run first = new FakeMachine().change("first", 100, 100).race();
    Run second = new FakeMachine().change("second", 100, 100).race();
    var results = new ResultFolder(folder);
    assertThat(results.forUnfinishedRun()).isEqualTo(results);
    results.save(first);

    ResultFolder unfinished = results.forUnfinishedRun();
    unfinished.saveSoFar(stopped(second));

    assertThat(read(folder).samples()).isEqualTo(first.samples());
    assertThat(Files.readString(folder.resolve(ResultFolder.REPORT))).contains("first");
    assertThat(text(CommandResult.ofSaved(read(folder))))
        .contains("a later run", unfinished.path().toString());
    assertThat(read(unfinished.path())).isEqualTo(stopped(second));

    results.save(second);
    assertThat(read(folder)).isEqualTo(second);
    assertThat(unfinished.path()).doesNotExist();
  }

  @Test
  void aGateThatWasStoppedSaysSoFirstAndDoesNotPass() {
    Run run = new FakeMachine().change("a", 100, 100).race();
    assertThat(CommandResult.ofSaved(run).conclusion().kind()).isEqualTo(Conclusion.Kind.FINE);

    CommandResult result = CommandResult.ofSaved(stopped(run));

    assertThat(text(result))
        .startsWith("INCOMPLETE: this run did not finish")
        .doesNotContain("everywhere");
    assertThat(result.conclusion().kind()).isEqualTo(Conclusion.Kind.BAD_INPUT);
  }

  @ParameterizedTest
  @CsvSource({"FAIL_IF_SLOWER, FINE", "FAIL_IF_UNRESOLVED, NO"})
  void mergedShardsAreAsStrictAsTheyWereRaced(Strictness strictness, Conclusion.Kind expected) {
    Map<String, Run> shards = new LinkedHashMap<>();
    for (int index = 1; index <= 2; index++) {
      var machine = new FakeMachine().change("s" + index, 100, 100);
      machine.budget = index == 1 ? null : 1.0; // Too little to exclude a slowdown.
      Run raced = machine.race();
      Plan plan = Plan.of(1L, null, strictness, List.of(new Shard(index, 2, "plan")));
      Run shard =
          Run.begin(raced.environment(), null, null, plan)
              .with(raced.findings(), raced.evidence(), true);
      shards.put("part " + index, ResultReader.parse(Json.compact(shard)));
    }

    assertThat(CommandResult.ofSaved(RunMerger.of(shards)).conclusion().kind()).isEqualTo(expected);
  }

  @Test
  void aRankingCountsWhatWasSkippedInItsVerdict() {
    var machine =
        new FakeMachine().add("a", 100).add("b", 200).add("slow", 900).tooSlow("slow", 10);
    machine.sizes = new long[] {10};

    assertThat(Report.of(machine.race()).rankings().get(0).summary())
        .startsWith("a wins")
        .endsWith("; NOT MEASURED: 1 other strategy.");
  }
}
