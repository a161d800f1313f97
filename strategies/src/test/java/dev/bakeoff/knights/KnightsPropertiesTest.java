package dev.bakeoff.knights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.Fixtures;
import dev.bakeoff.core.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class KnightsPropertiesTest {
  private static final Problem<Position, Status> PROBLEM = new KnightsProblem().problem();

  @Provide
  Arbitrary<Position> positions() {
    return Positions.sieges();
  }

  private static Position move(Position position, UnaryOperator<Square> map) {
    return Position.of(map.apply(position.king()), position.knights().stream().map(map).toList());
  }

  @Property(seed = "1")
  void everyStrategyAgreesWithTheFullJudgement(@ForAll("positions") Position position) {
    Fixtures.assertAllAnswer(PROBLEM, position, position.judge().status());
  }

  @Property(seed = "2")
  void theGeneratorReachesTheHardCases(@ForAll("positions") Position position) {
    Statistics.label("status")
        .collect(new HashMapMarks().solve(position))
        .coverage(
            seen -> Stream.of(Status.values()).forEach(s -> seen.check(s).percentage(p -> p > 8)));
    Statistics.label("at the limit")
        .collect(Math.max(Math.abs(position.kingX), Math.abs(position.kingY)) == Position.LIMIT)
        .coverage(seen -> seen.check(true).percentage(p -> p > 10));
  }

  @Property(seed = "3", tries = 300)
  void translatingTransposingAndMirroringChangeNothing(@ForAll("positions") Position position) {
    List<Position> images = new ArrayList<>();
    images.add(move(position, s -> new Square(s.y(), s.x())));
    images.add(move(position, s -> new Square(-s.x(), s.y())));
    // As far left as the leftmost piece can go.
    int shift = IntStream.of(position.xs).reduce(position.kingX, Math::min) + Position.LIMIT;
    images.add(move(position, s -> new Square(s.x() - shift, s.y())));
    for (String strategy : Fixtures.strategies(PROBLEM)) {
      Object answer = Fixtures.solve(PROBLEM, strategy, position);
      assertThat(images).as(strategy).allMatch(p -> Fixtures.solve(PROBLEM, strategy, p) == answer);
    }
  }

  @Property(seed = "4", tries = 10)
  void manyKingsAreJudgedAsEachWouldBeAlone(@ForAll long seed) {
    KingsProblem.Kings kings = KingsProblem.sparse(12, new Random(seed));
    Status[] alone = new Status[12];
    for (int i = 0; i < alone.length; i++) {
      var king = new Square(kings.kingXs()[i], kings.kingYs()[i]);
      alone[i] = new FastutilMarks().solve(Position.checked(king, kings.xs(), kings.ys()));
    }
    assertThat(KingsProblem.scan(kings)).isEqualTo(alone);
    assertThat(KingsProblem.index(kings)).isEqualTo(alone);
  }
}
