import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Positions in an arithmetic range are computed without listing the range. A falling range is first
 * turned round using its stop value, which is wrong when the stop is not a whole number of steps
 * from the start. Report: https://github.com/pandas-dev/pandas/issues/28678
 */
public class RangePositions implements ProblemProvider {
  @Override
  public Problem<RangePositions.Input, int[]> problem() {
    return Problem.<RangePositions.Input, int[]>named("range-positions")
        .workload(
            "typical",
            (size, random) -> {
              int start = random.nextInt(100), step = 1 + random.nextInt(5);
              int[] targets = new int[size];
              for (int i = 0; i < size; i++) targets[i] = random.nextInt(start + size * step);
              return new Input(start, start + size * step, step, targets);
            })
        .sizes(100, 10_000)
        .reference("plain", RangePositions::plain)
        .strategy("fast", RangePositions::fast)
        .build();
  }

  /** An input on which the two differ. */
  static RangePositions.Input witness() {
    return new Input(10, 0, -3, new int[] {10, 9, 7});
  }

  public record Input(int start, int stop, int step, int[] targets) {}

  static int[] plain(Input in) {
    if (in.step() == 0) throw new IllegalArgumentException("step is zero");
    if (((long) in.stop() - in.start()) / in.step() > 100_000) {
      throw new IllegalArgumentException("range is too long");
    }
    Map<Integer, Integer> positions = new HashMap<>();
    for (long v = in.start(); in.step() > 0 ? v < in.stop() : v > in.stop(); v += in.step()) {
      positions.put((int) v, positions.size());
    }
    return Arrays.stream(in.targets()).map(t -> positions.getOrDefault(t, -1)).toArray();
  }

  static int[] fast(Input in) {
    boolean falling = in.step() < 0;
    long step = Math.abs((long) in.step());
    long length = (Math.abs((long) in.stop() - in.start()) + step - 1) / step;
    long first = falling ? in.stop() + step : in.start();
    long limit = falling ? in.start() + 1L : in.stop();
    int[] out = new int[in.targets().length];
    for (int i = 0; i < out.length; i++) {
      long target = in.targets()[i], offset = target - first;
      if (offset < 0 || target >= limit || offset % step != 0) out[i] = -1;
      else out[i] = (int) (falling ? length - 1 - offset / step : offset / step);
    }
    return out;
  }
}
