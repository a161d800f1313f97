package dev.bakeoff.core.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintTest {
  @ParameterizedTest
  @CsvSource({"0", "127", "9223372036854775807"})
  void aLongIsNotTakenForItsComplement(long n) {
    assertThat(Fingerprint.of(n)).isNotEqualTo(Fingerprint.of(~n));
    assertThat(Fingerprint.of(new long[] {n})).isNotEqualTo(Fingerprint.of(new long[] {~n}));
    assertThat(Snapshot.of(new long[] {n}).match(new long[] {~n}, field -> {}))
        .isEqualTo(Snapshot.Match.DIFFERENT);
  }
}
