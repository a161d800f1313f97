package dev.bakeoff.core.internal.analysis;

import static dev.bakeoff.core.internal.analysis.Cases.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoiceTest {
  /** "scan" takes n and no memory; "index" takes 30 and retains 100 bytes for each unit of size. */
  private static final List<CaseEvidence> SERIES =
      LongStream.of(10, 100, 1)
          .mapToObj(
              n ->
                  Cases.at(
                      n,
                      steady("scan", (double) n, 10, 0),
                      steady("index", 30, 10, 0.05).retaining(100 * n)))
          .toList();

  @ParameterizedTest
  @CsvSource({
    "10, , scan, '', 10, 10",
    "5, , scan, '', 10, 1",
    "20, , scan, index, 100, 10", // the lead changes hands somewhere between 10 and 100
    "31, , index, scan, 100, 10",
    "60, , index, scan, 100, 10",
    "5000, , index, '', 100, 10",
    "0, , scan, '', 1, 10",
    ", , index, '', 100, 100",
    "100, 10000, index, '', 100, 100",
    "100, 9999, scan, '', 100, 100",
    "1000, 50000, scan, '', 100, 10",
    "60, 6050, index, scan, 100, 10", // memory is interpolated too
    "60, 5950, scan, '', 100, 10",
  })
  void chooses(Long size, Long maxBytes, String strategy, String ties, long near, long far) {
    StrategyChoice choice = StrategyChoice.of(SERIES, size, maxBytes);
    assertThat(choice.strategy()).isEqualTo(strategy);
    assertThat(String.join(",", choice.ties())).isEqualTo(ties);
    assertThat(List.of(choice.near(), choice.far())).containsExactly(near, far);
  }

  @Test
  void whatARaceWouldNotCrownIsNotChosen() {
    CaseEvidence race =
        Cases.of(
            steady("memo", 5, 9, 0).with(UntimedWork.REMEMBERS_INPUTS, HiddenCosts.NONE),
            steady("plain", 900, 9, 0.01));
    StrategyChoice choice = StrategyChoice.of(List.of(race), null, null);

    assertThat(choice.strategy()).isEqualTo("plain");
    assertThat(choice.ties()).isEmpty();
    assertThat(choice.flattered()).extracting(Subject::name).containsExactly("memo");
  }

  @Test
  void whatIsUnresolvedAtBothSizesIsATieBetweenThem() {
    List<CaseEvidence> open =
        LongStream.of(10, 100)
            .mapToObj(
                n -> Cases.at(n, steady("a", (double) n, 5, 0), steady("b", 1.15 * n, 5, 0.01)))
            .toList();
    assertThat(StrategyChoice.of(open, 30L, null).ties()).containsExactly("b");
  }

  @Test
  void aLeakFitsNoLimitOnMemory() {
    List<CaseEvidence> race =
        List.of(
            Cases.of(
                steady("leaks", 5, 9, 0).with(null, new HiddenCosts(8.0, null)),
                steady("clean", 900, 9, 0.01)));

    assertThat(StrategyChoice.of(race, null, 1L << 30).strategy()).isEqualTo("clean");
    assertThat(StrategyChoice.of(race, null, null).strategy()).isEqualTo("leaks");
  }

  @Test
  void timeIsInterpolatedOnLogScales() {
    assertThat(StrategyChoice.of(SERIES, 60L, null).fitting().get(1).nanos())
        .isCloseTo(60, within(0.01));
  }

  @Test
  void doubtGrowsBeyondWhatWasMeasured() {
    List<CaseEvidence> parallel =
        LongStream.of(10, 100)
            .mapToObj(
                n -> Cases.at(n, steady("a", (double) n, 10, 0), steady("b", 1.2 * n, 10, 0.05)))
            .toList();
    assertThat(StrategyChoice.of(parallel, 50L, null).ties()).isEmpty();
    assertThat(StrategyChoice.of(parallel, 100_000L, null).ties()).containsExactly("b");
  }

  @Test
  void nothingMayFit() {
    StrategyChoice choice =
        StrategyChoice.of(
            SERIES.stream().map(e -> e.keeping(s -> s.name().equals("index"))).toList(), 10L, 5L);
    assertThat(choice.strategy()).isNull();
    assertThat(choice.tooLarge()).extracting(StrategyChoice.Estimate::id).containsExactly("index");
  }

  @Test
  void oneThatLedBelowItsTimeoutIsNotRuledOut() {
    List<CaseEvidence> series =
        List.of(
            Cases.at(
                10L,
                steady("quick", 1, 10, 0),
                steady("sure", 9, 10, 0.01),
                steady("poor", 99, 10, 0.01)),
            Cases.at(
                1000L,
                Cases.timedOut("quick", 1e9),
                steady("sure", 900, 10, 0),
                Cases.timedOut("poor", 1e9)));
    StrategyChoice between = StrategyChoice.of(series, 11L, null);
    assertThat(between.ties()).containsExactly("quick");
    assertThat(between.missing())
        .containsExactly(
            new StrategyChoice.Missing("quick", 1000, true),
            new StrategyChoice.Missing("poor", 1000, true));
    assertThat(StrategyChoice.of(series, 5000L, null).ties()).isEmpty();
  }
}
