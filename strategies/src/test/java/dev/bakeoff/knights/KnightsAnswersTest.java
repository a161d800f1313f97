package dev.bakeoff.knights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.Fixtures;
import dev.bakeoff.core.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KnightsAnswersTest {
  private static final Problem<Position, Status> PROBLEM = new KnightsProblem().problem();

  static List<String> strategies() {
    return Fixtures.strategies(PROBLEM);
  }

  private static long wrongAnswers(String strategy, String name, int count) throws Exception {
    Path file = Fixtures.shared("knights/" + name);
    List<String> lines = Files.readAllLines(file);
    List<?> positions = PROBLEM.definition().reader().read(file);
    assertThat(positions).hasSize(count);
    return IntStream.range(0, count)
        .filter(
            i ->
                !lines
                    .get(i)
                    .contains(
                        "\"status\":\""
                            + Fixtures.solve(PROBLEM, strategy, positions.get(i))
                            + "\""))
        .count();
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void knownPositions(String strategy) throws Exception {
    assertThat(wrongAnswers(strategy, "named.jsonl", 13)).isZero();
    assertThat(wrongAnswers(strategy, "positions.jsonl", 2_000)).isZero();
  }

  @Test
  void theTextbookIsAsWrongAsTheOriginal() throws Exception {
    assertThat(wrongAnswers("textbook", "positions.jsonl", 2_000)).isEqualTo(719);
  }

  @Test
  void collidingKeysCollide() {
    Position position = Positions.colliding(300, new Random(1));
    IntFunction<Square> knight = i -> new Square(position.knightX(i), position.knightY(i));

    assertThat(IntStream.range(0, 100).map(i -> knight.apply(3 * i).hashCode()).distinct())
        .hasSize(1);
    assertThat(
            IntStream.range(0, 100)
                .mapToObj(i -> knight.apply(3 * i + 1))
                .map(s -> Long.hashCode(Rules.pack(s.x(), s.y())))
                .distinct())
        .hasSize(1);
  }
}
