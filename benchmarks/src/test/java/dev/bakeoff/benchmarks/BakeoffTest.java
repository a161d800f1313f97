package dev.bakeoff.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bakeoff.benchmarks.internal.schedule.FakeMachine;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.internal.cost.StepCount;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Count;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The public API, with real children. */
@Tag("slow")
class BakeoffTest {
  @TempDir Path folder;

  static class Doubling implements ProblemProvider {
    @Override
    public Problem<Integer, Integer> problem() {
      return Problem.<Integer, Integer>named("doubling")
          .workload("any", (size, random) -> size + random.nextInt(9))
          .sizes(10)
          .pool(8)
          .reference("add", n -> n + n)
          .strategy("flagged", n -> Boolean.getBoolean("doubling.new") ? 3 * n : 2 * n)
          .build();
    }
  }

  /** No test here is about the edge search, which would be much of their time. */
  private static Bakeoff doubling() {
    return Bakeoff.of(Doubling.class).noEdgeSearch();
  }

  @Test
  void aPropertyOfTheTestReachesTheChildren() {
    System.setProperty("doubling.new", "true");
    try {
      assertThatThrownBy(doubling()::assertAgree)
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("flagged is rejected (wrong-answer)");
      doubling().jvmArgs("-Ddoubling.new=false").assertAgree();
    } finally {
      System.clearProperty("doubling.new");
    }
  }

  static class Shuffling implements ProblemProvider {
    @Override
    public Problem<List<String>, List<String>> problem() {
      return Problem.<List<String>, List<String>>named("shuffling")
          .workload(
              "words", (size, random) -> random.ints(size).mapToObj(Integer::toString).toList())
          .sizes(10)
          .pool(8)
          .reference(
              "sort",
              words -> {
                List<String> shuffled = new ArrayList<>(words);
                Collections.shuffle(shuffled);
                return shuffled.parallelStream().sorted().toList();
              })
          .build();
    }
  }

  @Test
  void countsRepeatThoughTheCodeDrawsFromChance() {
    Bakeoff shuffling = Bakeoff.of(Shuffling.class).effort(0.1);
    List<Count> counts = shuffling.count().counts();

    assertThatThrownBy(() -> shuffling.assertCostAtMost("n"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("grow as n log n")
        .hasMessageContaining(Words.count(Math.round(counts.get(counts.size() - 1).steps())));
  }

  @Test
  void timesThatOutgrowTheirStepsAreNamed() {
    var machine =
        new FakeMachine()
            .add("even", null, size -> size)
            .add("cached", null, size -> size > 100 ? 9 * size : 3 * size);
    machine.sizes = new long[] {100, 1_000};
    List<StepCount> linear =
        List.of(new StepCount(100, 100, 0, 0, null), new StepCount(1_000, 1_000, 0, 0, null));
    Run run = machine.race();
    Findings counted =
        Findings.NONE.plusCurves(
            Stream.of("even", "cached")
                .map(id -> new StepCurve("p", "w", id, null, linear, linear, null, null, null))
                .toList());

    Comparison.ofRace(run.with(counted, run.evidence(), true)).saveTo(folder);

    assertThat(folder.resolve("report.html"))
        .content()
        .contains("faster than steps for cached (3.00 times, from size 100 to 1,000), as");
  }

  @Test
  void aStrategyThatWasCheckedOnNothingDoesNotAgree() {
    Findings findings =
        Findings.NONE
            .plus(new Passed("p", "slow", "slow", 0))
            .plus(
                Fault.tooSlow(
                    "p",
                    "w",
                    5_000,
                    Subject.of(
                        "slow", "slow", new Variant(null, null, null, null, List.of()), null),
                    "overran"));
    var result = Comparison.ofRace(new FakeMachine().race().with(findings, List.of(), true));
    var printed = new ByteArrayOutputStream();
    assertThatThrownBy(() -> result.assertAgree(new PrintStream(printed, true, UTF_8)))
        .hasMessage("slow was checked on no input");
    assertThat(printed.toString(UTF_8)).contains("slow is skipped on p, w from size 5,000 up");
  }

  @Test
  void aRaceGivesTypedResultsAndSavesAllItsFiles() throws IOException {
    Comparison result =
        doubling().jvmArgs("-Ddoubling.new=true").pool(4).budget(Duration.ofMillis(1)).compare();
    assertThat(result.rejected()).containsExactly("flagged");
    assertThat(result.rejections().get(0).reason()).isEqualTo(Reason.WRONG_ANSWER);
    assertThat(result.rankings().get(0).pool()).isEqualTo(4);
    assertThat(result.rankings().get(0).rows())
        .extracting(Row::id, Row::ratio, Row::verdict)
        .containsExactly(tuple("add", 1.0, Verdict.FASTEST));
    result.saveTo(folder);
    assertThat(Files.readString(folder.resolve("report.html"))).contains("flagged is rejected");
    assertThat(Files.readString(folder.resolve("results.json")))
        .contains("AlwaysPreTouch", "-Ddoubling.new=true")
        .doesNotContain("bakeoff.root");
  }

  @Test
  void aGateInATestPassesOnlyOnEvidence() {
    Comparison.ofRace(new FakeMachine().change("same", 100, 100).change("better", 100, 50).race())
        .assertNoRegression();
    var unresolved = new FakeMachine().change("a", 100, 100);
    unresolved.budget = 1.0;
    for (FakeMachine machine :
        List.of(
            unresolved, new FakeMachine().change("a", 100, 200), new FakeMachine().add("a", 1))) {
      assertThatThrownBy(Comparison.ofRace(machine.race())::assertNoRegression)
          .isInstanceOf(AssertionError.class);
    }
  }

  @Test
  void whatTheOldBuildBorrowsFromTheNewIsNamed() throws IOException {
    String name = "dev/bakeoff/benchmarks/BakeoffTest$Doubling.class";
    Files.createDirectories(folder.resolve(name).getParent());
    Files.copy(Path.of("target/test-classes", name), folder.resolve(name));
    assertThat(doubling().against(folder).verify().notes())
        .anyMatch(note -> note.matches(".*lacks classes of .*test-classes.*"));
  }

  @Test
  void anOldBuildThatMasksNothingIsRefused() {
    assertThatThrownBy(doubling().against(folder)::compare)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the same code");
  }
}
