package dev.bakeoff.benchmarks.internal.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MethodNamesTest {
  @ParameterizedTest
  @CsvSource({
    "solve, A.B.solve",
    "lambda$solve$0, a lambda in A.B.solve",
    "lambda$solve$9f2a$1, a lambda in A.B.solve",
    "<init>, the constructor of A.B",
    "lambda$static$12, a lambda in A.B"
  })
  void theCompilersNamesAreNotShown(String method, String shown) {
    assertThat(MethodNames.describe("my.pkg.A$B", method)).isEqualTo(shown);
  }
}
