package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Heats.heat;
import static dev.bakeoff.core.internal.analysis.Heats.lane;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each kind of interval against a value that was worked out apart from this code. */
class IntervalsTest {
  private static final Lane A = lane("a", 100, 110, 90, 104);
  private static final Lane B = lane("b", 200, 260, 220, 180);

  @Test
  void aQuietPairBorrowsTheSpreadOfTheOthers() {
    Row row = Ranking.of(heat(A, B, lane("c", 400, 300, 500, 350)), 0.05).rows().get(1);
    assertThat(row.ratioHigh()).isCloseTo(4.0595, within(0.001));
  }

  @Test
  void importedForksAreComparedByWelch() {
    var heat =
        new Heat(
            "p",
            null,
            null,
            "avgt",
            Map.of(),
            null,
            null,
            false,
            false,
            null,
            List.of(A, lane("b", 200, 260, 220)));

    Ranking ranking = Ranking.of(heat, 0.05);
    assertThat(ranking.rows().get(1).ratioHigh()).isCloseTo(2.9560, within(0.001));
    assertThat(Ranking.of(heat.withLanes(List.of(A, lane("b", 900))), 0.05).summary())
        .endsWith("(-f) to learn more.");
  }

  @Test
  void aRowsOwnTimeHasAPlainInterval() {
    Row row = Ranking.of(heat(A), 0.05).first();
    assertThat(row.nanosLow()).isCloseTo(88.034, within(0.01));
    assertThat(row.nanosHigh()).isCloseTo(115.261, within(0.01));
    assertThat(row.prepared()).isFalse();
  }

  @Test
  void aChangeIsBoundedAtOnePercentASide() {
    Heat heat =
        heat(
            Heats.build("old", A),
            Heats.build("new", lane("a", 200, 260, 220, 180)),
            Heats.build("new", B));

    Change change = Report.of(Heats.run(List.of(heat))).changes().get(0);
    assertThat(change.ratioLow()).isCloseTo(1.4712, within(0.001));
    assertThat(change.ratioHigh()).isCloseTo(3.0398, within(0.001));
  }
}
