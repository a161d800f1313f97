package dev.bakeoff.benchmarks.internal.child.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StateHasherTest {
  private static final class Counter {
    static long calls;
    static final int[] SCRATCH = new int[4];
  }

  private static final class NeverUsed {
    static final int VALUE = Integer.parseInt("its initialiser throws");
  }

  private final StateHasher hasher =
      new StateHasher(List.of(Counter.class.getName(), NeverUsed.class.getName(), "no.Such"));

  @Test
  void aStaticFieldOrAnArrayInOneChangesTheHash() {
    long first = Counter.calls++;
    long before = hasher.hash(List.of());

    Counter.SCRATCH[2]++;
    assertThat(hasher.hash(List.of())).isNotEqualTo(before);
    Counter.SCRATCH[2]--;
    assertThat(hasher.hash(List.of())).isEqualTo(before);
    Counter.calls = first + 2;
    assertThat(hasher.hash(List.of())).isNotEqualTo(before);
    assertThatThrownBy(() -> Integer.valueOf(NeverUsed.VALUE))
        .isInstanceOf(ExceptionInInitializerError.class);
  }

  @Test
  void soDoesWhatALambdaHasCaptured() {
    List<String> log = new ArrayList<>();
    Runnable strategy = () -> log.add("call");
    long before = hasher.hash(List.of(strategy));
    strategy.run();

    assertThat(hasher.hash(List.of(strategy))).isNotEqualTo(before);
  }
}
