import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.knights.KnightsProblem;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Square;
import dev.bakeoff.knights.Status;
import java.lang.reflect.Field;
import java.util.stream.Stream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** Knights with a worst case for the vector scan, and a loop that does nothing but read every x. */
public class Yardsticks implements ProblemProvider {
  @Override
  public Problem<Position, Status> problem() {
    return new KnightsProblem()
        .problem().toBuilder()
            .name("yardsticks")
            .workload(
                "same-x",
                (size, random) ->
                    Position.of(
                        new Square(0, 0),
                        Stream.generate(() -> new Square(0, 1 + random.nextInt(Position.LIMIT)))
                            .limit(size)
                            .toList()))
            // The answer is worked out beforehand, so that this passes the check and races.
            .strategy(
                "read-x", Yardsticks::prepare, (known, position) -> known.after(sum(known.xs)))
            .build();
  }

  static final class Known {
    int[] xs;
    Status status;
    int sum;

    Status after(int read) {
      sum = read;
      return status;
    }
  }

  /** The very array that the strategies read. A copy would change the pool's size and place. */
  static Known prepare(Position position) throws ReflectiveOperationException {
    Field field = Position.class.getDeclaredField("xs");
    field.setAccessible(true);
    var known = new Known();
    known.xs = (int[]) field.get(position);
    known.status = position.judge().status();
    return known;
  }

  static int sum(int[] xs) {
    var species = IntVector.SPECIES_PREFERRED;
    IntVector sum = IntVector.zero(species);
    for (int i = 0; i < species.loopBound(xs.length); i += species.length()) {
      sum = sum.add(IntVector.fromArray(species, xs, i));
    }
    return sum.reduceLanes(VectorOperators.ADD);
  }
}
