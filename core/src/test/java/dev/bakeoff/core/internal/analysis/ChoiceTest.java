package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoiceTest {
  /** "scan" takes n and no memory; "index" takes 30 and retains 100 bytes for each unit of size. */
  private static final List<Heat> HEATS =
      LongStream.of(10, 100, 1)
          .mapToObj(
              n ->
                  Heats.heat(
                      n,
                      Heats.steady("scan", (double) n, 10, 0),
                      new Lane(
                          "index",
                          "index",
                          "17",
                          null,
                          null,
                          100 * n,
                          null,
                          Heats.steady("index", 30, 10, 0.05).forks())))
          .toList();

  @ParameterizedTest
  @CsvSource({
    "10, , scan, '', scan wins",
    "20, , scan, '', interpolated between sizes 10 and 100",
    "31, , index, scan, too close to call",
    "60, , index, '', scan 2.00 times as long",
    "5000, , index, '', extrapolating from sizes 10 and 100",
    "0, , scan, '', extrapolating from sizes 1 and 10",
    ", , index, '', the largest measured",
    "100, 10000, index, '', index wins",
    "100, 9999, scan, '', Not shown to fit the memory limit: index",
    "1000, 50000, scan, '', Not shown to fit the memory limit: index",
  })
  void chooses(Long size, Long maxBytes, String strategy, String ties, String reason) {
    Choice choice = Choice.of(HEATS, size, maxBytes, 0.05);

    assertThat(choice.strategy()).isEqualTo(strategy);
    assertThat(String.join(",", choice.ties())).isEqualTo(ties);
    assertThat(choice.reason()).contains(reason);
  }

  @Test
  void memoryIsInterpolatedToo() {
    assertThat(Choice.of(HEATS, 60L, 6_050L, 0.05).strategy()).isEqualTo("index");
    assertThat(Choice.of(HEATS, 60L, 5_950L, 0.05).strategy()).isEqualTo("scan");
  }

  @Test
  void doubtGrowsBeyondWhatWasMeasured() {
    List<Heat> parallel =
        LongStream.of(10, 100)
            .mapToObj(
                n ->
                    Heats.heat(
                        n,
                        Heats.steady("a", (double) n, 10, 0),
                        Heats.steady("b", 1.2 * n, 10, 0.05)))
            .toList();

    assertThat(Choice.of(parallel, 50L, null, 0.05).ties()).isEmpty();
    assertThat(Choice.of(parallel, 100_000L, null, 0.05).ties()).containsExactly("b");
  }

  @Test
  void nothingMayFit() {
    Choice choice =
        Choice.of(HEATS.stream().map(heat -> heat.without("scan")).toList(), 10L, 5L, 0.05);

    assertThat(choice.strategy()).isNull();
    assertThat(choice.reason()).contains("index needs the least, 1.00 kB");
  }
}
