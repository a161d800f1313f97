package dev.bakeoff.core.internal.values;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentHashTest {
  @ParameterizedTest
  @CsvSource({"0", "127", "9223372036854775807"})
  void aLongIsNotTakenForItsComplement(long n) {
    assertThat(ContentHash.of(n)).isNotEqualTo(ContentHash.of(~n));
    assertThat(ContentHash.of(new long[] {n})).isNotEqualTo(ContentHash.of(new long[] {~n}));
  }
}
