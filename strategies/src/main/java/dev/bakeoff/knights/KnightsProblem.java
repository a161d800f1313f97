package dev.bakeoff.knights;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.core.Strategy;
import java.util.stream.IntStream;

/** How does a king stand against n knights on an unbounded board? */
public final class KnightsProblem implements ProblemProvider {
  /** Creates the provider. */
  public KnightsProblem() {}

  @Override
  public Problem<Position, Status> problem() {
    return Problem.<Position, Status>named("knights")
        .reference(linear("hash-map", new HashMapMarks(), "marks squares in a HashMap"))
        .strategy(linear("fastutil", new FastutilMarks(), "marks them in a LongOpenHashSet"))
        .strategy(linear("eclipse", new EclipseMarks(), "marks them in a LongHashSet"))
        .strategy(linear("neighbours", new Neighbours(), "keeps only knights near the king"))
        .strategy(
            linear("vector", new VectorScan(), "the same, many knights an instruction")
                .needsModule("jdk.incubator.vector"))
        .strategy(linear("textbook", new Textbook(), "known to be wrong").onlyWhenNamed())
        .workload("sparse", Positions::sparse)
        .workload("crowded", Positions::crowded)
        .workload("colliding", Positions::colliding)
        .sizes(100, 1_000, 10_000, 100_000)
        .sizeUnit("knights")
        .accepts(position -> true)
        .arbitrary(Positions.sieges())
        .reader(PositionReader::readAll)
        .example(aroundOrigin(), Status.FREE)
        .example(aroundOrigin(1, 2), Status.CHECK)
        .example(aroundOrigin(-1, -1, -1, 0, 1, 0, 1, 1), Status.STALEMATE)
        .example(aroundOrigin(-2, -1, -1, -1, -1, 0, 0, 1, 1, 1), Status.CHECKMATE)
        .build();
  }

  private static Contender<Position, Status> linear(
      String name, Strategy<Position, Status> strategy, String summary) {
    return Contender.of(name, strategy).summary(summary).cost("O(n)");
  }

  private static Position aroundOrigin(int... xy) {
    return Position.of(
        new Square(0, 0),
        IntStream.range(0, xy.length / 2)
            .mapToObj(i -> new Square(xy[2 * i], xy[2 * i + 1]))
            .toList());
  }
}
