import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/**
 * Masks instead of dividing to find a slot in a ring buffer. Precondition: the capacity is a power
 * of two.
 */
public class RingSlot implements ProblemProvider {
  @Override
  public Problem<Position, Integer> problem() {
    return Problem.<Position, Integer>named("ring-slot")
        .workload(
            "typical",
            random -> new Position(random.nextInt(1_000_000_000), 1 << (4 + random.nextInt(12))))
        .reference("plain", RingSlot::plain)
        .strategy("fast", RingSlot::fast)
        .build();
  }

  public record Position(long sequence, int capacity) {}

  static Integer plain(Position p) {
    return Math.floorMod(p.sequence(), p.capacity());
  }

  static Integer fast(Position p) {
    return (int) p.sequence() & (p.capacity() - 1);
  }
}
