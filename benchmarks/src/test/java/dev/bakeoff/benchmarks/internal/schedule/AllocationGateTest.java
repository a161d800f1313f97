package dev.bakeoff.benchmarks.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultReader;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.util.function.IntFunction;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllocationGateTest {
  private final FakeMachine machine = new FakeMachine().noise(0.01).change("f", 100, 100);

  private CommandResult gate(IntFunction<Double> old, IntFunction<Double> now) {
    machine.rules = machine.rules.withFailAboveAlloc(0.1);
    machine.bytes = (id, round) -> (id.build() == Variant.Build.OLD ? old : now).apply(round);
    return CommandResult.ofRace(ResultReader.parse(Json.compact(machine.race())));
  }

  private static String text(CommandResult result) {
    return TextReport.brief(result.report()).replace('\n', ' ');
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1, 1, FINE",
    "0, 16, 2, NO",
    "100, 108, 1.08, FINE",
    "100, 115, 1.15, NO",
    "100, 50, 0.5, FINE"
  })
  void moreBytesFailOnTheSmallestBudgetAndWithoutAThresholdForTime(
      double old, double now, double ratio, Conclusion.Kind expected) {
    machine.budget = 1.0;
    machine.strictness = Strictness.NEVER;
    CommandResult result = gate(round -> old, round -> now);

    assertThat(result.conclusion().kind()).isEqualTo(expected);
    assertThat(result.report().changes().get(0).allocatedRatio())
        .isCloseTo(ratio, Offset.offset(1e-9));
    assertThat(text(result)).contains("Times cannot fail this gate");
  }

  @Test
  void theVerdictNamesTheBytesAndNoSlowdown() {
    assertThat(text(gate(round -> 24.0, round -> 48.0)))
        .startsWith(
            "Regression: a rise in allocation of more than 10% is shown in 1 of 1 comparison.")
        .contains("24 B to 48 B", "regressed");
  }

  @Test
  void anObjectThatSomeJvmsOfBothBuildsRemoveIsNoAlarm() {
    CommandResult result =
        gate(round -> round % 3 == 2 ? 24.0 : 0, round -> round % 3 == 0 ? 24.0 : 0);

    assertThat(result.conclusion().kind()).isEqualTo(Conclusion.Kind.FINE);
    assertThat(text(result)).contains("unresolved", "its bytes differ between JVMs");
  }

  @Test
  void bytesThatWereNotCountedDoNotPassForGated() {
    machine.strictness = Strictness.FAIL_IF_UNRESOLVED;
    CommandResult result = gate(round -> null, round -> null);

    assertThat(result.conclusion().kind()).isEqualTo(Conclusion.Kind.NO);
    assertThat(text(result)).contains("NOT COMPARED: the allocation of 1 row");
  }
}
