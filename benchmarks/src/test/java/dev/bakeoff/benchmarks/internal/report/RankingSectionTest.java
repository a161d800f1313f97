package dev.bakeoff.benchmarks.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.report.page.PlainPage;
import dev.bakeoff.benchmarks.internal.schedule.FakeMachine;
import dev.bakeoff.core.internal.run.Run;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankingSectionTest {
  private final FakeMachine machine = new FakeMachine().noise(0.01);

  private String text(boolean markdown, boolean verbose) {
    Run run = machine.race();
    var page = new PlainPage(markdown);
    TextReport.timings(Report.of(run), run.environment(), verbose, page);
    return page.toString();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theVerdictComesFirstThenTheTableThenTheNotes(boolean markdown) {
    machine.add("a", 4).add("b", 400);

    assertThat(text(markdown, false))
        .startsWith("a wins")
        .containsSubsequence("| strategy", "Warning: a takes little more", "Measured on")
        .doesNotContain("\u00b1", "wandered");
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 60})
  void manySizesFitAScreenAndARepeatedWarningIsSaidOnce(int sizes) {
    machine.add("a", 4).add("b", 400).sizes = LongStream.rangeClosed(1, sizes).toArray();
    String text = text(false, false);

    assertThat(text.lines()).hasSizeLessThan(40);
    assertThat(text)
        .startsWith("At every size measured, a wins.")
        .containsOnlyOnce("Warning:")
        .contains("--verbose");
    assertThat(text(false, true).split("\\| b ", -1)).hasSizeGreaterThan(2 * sizes);
  }

  @Test
  void aMachineThatWandersIsMentionedOnce() {
    var random = new Random(1);
    machine.add("a", 100).add("b", 400).sizes = new long[] {1, 2, 3};
    machine.spells = () -> 1 + random.nextDouble();

    assertThat(text(false, true)).containsOnlyOnce("wandered");
  }
}
