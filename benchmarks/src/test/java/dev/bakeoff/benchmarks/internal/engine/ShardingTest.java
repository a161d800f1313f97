package dev.bakeoff.benchmarks.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShardingTest {
  private static List<Sharding.Part> parts(String curves) {
    return curves.chars().mapToObj(curve -> new Sharding.Part(curve, "", 2, 0)).toList();
  }

  @Test
  void theSizesOfACurveStayTogetherWhileThereAreCurvesEnough() {
    assertThat(Sharding.assign(parts("abcdaaa"), 2)).containsExactly(1, 2, 2, 2, 1, 1, 1);
  }

  @Test
  void otherwiseNeighbouringSizesDo() {
    assertThat(Sharding.assign(parts("aaaaaa"), 3)).containsExactly(1, 1, 2, 2, 3, 3);
    assertThat(Sharding.assign(parts("aa"), 5)).containsExactly(1, 2);
  }
}
