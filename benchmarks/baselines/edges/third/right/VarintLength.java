import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;

/** Finds the length of a varint from its leading zeros instead of a loop. Precondition: none. */
public class VarintLength implements ProblemProvider {
  @Override
  public Problem<Long, Integer> problem() {
    return Problem.<Long, Integer>named("varint-length")
        .workload("typical", random -> (long) random.nextInt(10_000_000))
        .reference("plain", VarintLength::plain)
        .strategy("fast", VarintLength::fast)
        .build();
  }

  static Integer plain(Long value) {
    int bytes = 1;
    for (long rest = value >>> 7; rest != 0; rest >>>= 7) bytes++;
    return bytes;
  }

  static Integer fast(Long value) {
    return (70 - Long.numberOfLeadingZeros(value | 1)) / 7;
  }
}
