package dev.bakeoff.benchmarks.internal.io.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JmhCsvReaderTest {
  @Test
  void emptyRowsAndAMicroSignFromLatin1AreRead() {
    String csv =
        "Benchmark,Mode,Score,Unit\na.B.x,avgt,2.0,ns/op\n,,,\n  \na.B.y,avgt,3.0,\uFFFDs/op\n";
    assertThat(JmhCsvReader.read(csv).orElseThrow())
        .extracting(JmhResult::nanos)
        .containsExactly(2.0, 3_000.0);
  }
}
