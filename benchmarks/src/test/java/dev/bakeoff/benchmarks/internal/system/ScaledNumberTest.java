package dev.bakeoff.benchmarks.internal.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScaledNumberTest {
  @ParameterizedTest
  @CsvSource({
    "4096, 1000, 4096",
    "64k, 1000, 64000",
    "64K, 1024, 65536",
    "1.5 MiB, 1024, 1572864",
    "2t, 1024, 2199023255552",
    "999999999999999999, 1000, 999999999999999999",
    "999999999999999999g, 1024, 9223372036854775807"
  })
  void thePrefixIsAPowerOfTheBase(String text, int base, long value) {
    assertThat(ScaledNumber.parse(text).orElseThrow().value(base)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "k", "-1", "1e3", "1,000", "1kk", "1.k"})
  void otherTextIsNoSize(String text) {
    assertThat(ScaledNumber.parse(text)).isEmpty();
  }
}
