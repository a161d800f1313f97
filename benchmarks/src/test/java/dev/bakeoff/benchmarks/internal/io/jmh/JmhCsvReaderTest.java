package dev.bakeoff.benchmarks.internal.io.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JmhCsvReaderTest {
  @Test
  void emptyRowsAndAMicroSignFromLatin1AreRead() {
    String csv =
        "Benchmark,Mode,Score,Unit\na.B.x,avgt,2.0,ns/op\n,,,\n  \na.B.y,avgt,3.0,\uFFFDs/op\n";
    assertThat(JmhCsvReader.read(csv).orElseThrow())
        .extracting(JmhResult::nanos)
        .containsExactly(2.0, 3_000.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Benchmark\tMode\tScore\tUnit\na.B.x\tavgt\t2,5\tns/op\n",
        "sep=;\r\n;;;\r\nBenchmark;Mode;Score;Unit\r\na.B.x;avgt;2,5;ns/op\r\n",
        "Monday's results\n\n\"Unit\",\"Score\",\"Benchmark\",\"Mode\"\nns/op,2.5,a.B.x,avgt\n"
      })
  void whatASpreadsheetSavesIsRead(String csv) {
    assertThat(JmhCsvReader.read(csv).orElseThrow())
        .extracting(result -> result.identity().method() + " " + result.nanos())
        .containsExactly("x 2.5");
  }
}
