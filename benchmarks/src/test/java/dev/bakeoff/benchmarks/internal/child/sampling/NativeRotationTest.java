package dev.bakeoff.benchmarks.internal.child.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NativeRotationTest {
  @Test
  void aSampleStandsForTheTurnsOfTheOtherThreadsToo() {
    var rotation = new NativeRotation();

    assertThat(LongStream.of(1, 1, 2, 1, 2, 2, 2, 3, 1).mapToInt(rotation::periodsSince))
        .containsExactly(1, 1, 1, 2, 2, 1, 1, 1, 3);
  }
}
