package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.Comparison;
import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class BitCountTest {
  static class BitCount implements ProblemProvider {
    @Override
    public Problem<Long, Integer> problem() {
      return Problem.<Long, Integer>named("bit-count")
          .workload("random", random -> random.nextLong())
          .reference("text", n -> Long.toBinaryString(n).replace("0", "").length())
          .strategy("jdk", Long::bitCount)
          .strategy(
              Contender.of("half", (Long n) -> Integer.bitCount(n.intValue())).onlyWhenNamed())
          .build();
    }
  }

  @Test
  void strategiesAgree() {
    Bakeoff.of(BitCount.class).assertAgree();
  }

  @Test
  void aWrongStrategyFailsTheTest() {
    var error =
        assertThrows(
            AssertionError.class, Bakeoff.of(BitCount.class).strategies("half")::assertAgree);
    assertTrue(error.getMessage().contains("wrong-answer"), error.getMessage());
  }

  @Test
  void aRaceRunsFromJava() {
    Comparison result = Bakeoff.of(BitCount.class).budget(Duration.ofSeconds(1)).compare();
    System.out.println(result);
    assertEquals(List.of(), result.rejected());
    assertTrue(result.toJson().contains("\"verdict\": \"fastest\""));
  }
}
