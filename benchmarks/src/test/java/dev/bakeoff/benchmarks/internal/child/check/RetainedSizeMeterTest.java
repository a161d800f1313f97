package dev.bakeoff.benchmarks.internal.child.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetainedSizeMeterTest {
  private final RetainedSizeMeter sizeMeter = new RetainedSizeMeter();

  @Test
  void whatIsSharedCountsOnce() {
    record Pair(Object a, Object b) {}
    long[] shared = new long[1_000];

    assertThat(sizeMeter.weigh(List.of(new Pair(shared, shared)))).isBetween(8_016L, 8_064L);
  }

  @Test
  void aDirectBufferCountsOnceAndItsNeighbourNotAtAll() {
    ByteBuffer other = ByteBuffer.allocateDirect(900_000);
    ByteBuffer own = ByteBuffer.allocateDirect(400_000);

    assertThat(sizeMeter.weigh(List.of(own.asIntBuffer(), own.slice())))
        .isBetween(400_000L, 401_000L);
    assertThat(sizeMeter.weigh(List.of(other))).isBetween(900_000L, 901_000L);
  }
}
