import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Arrays;
import java.util.Random;

/**
 * Works out when each task of a build can finish in one pass instead of relaxing until nothing
 * changes. Precondition: each task has a list of needs, which names only tasks earlier in the
 * build.
 */
public class BuildFinishTimes implements ProblemProvider {
  @Override
  public Problem<BuildFinishTimes.Build, long[]> problem() {
    return Problem.<BuildFinishTimes.Build, long[]>named("build-finish-times")
        .workload("typical", BuildFinishTimes::typical)
        .sizes(50, 500)
        .reference("plain", BuildFinishTimes::plain)
        .strategy("fast", BuildFinishTimes::fast)
        .build();
  }

  public record Build(int[] seconds, int[][] needs) {}

  static Build typical(int size, Random random) {
    int[][] needs = new int[size][];
    for (int task = 0; task < size; task++) {
      needs[task] = task == 0 ? new int[0] : random.ints(random.nextInt(4), 0, task).toArray();
    }
    return new Build(random.ints(size, 1, 300).toArray(), needs);
  }

  static long[] plain(Build build) {
    long[] finish = new long[build.seconds().length];
    for (int round = 0; round < finish.length; round++) {
      long[] next = new long[finish.length];
      for (int task = 0; task < finish.length; task++) {
        long start = 0;
        for (int need : build.needs()[task]) start = Math.max(start, finish[need]);
        next[task] = start + build.seconds()[task];
      }
      if (Arrays.equals(next, finish)) break;
      finish = next;
    }
    return finish;
  }

  static long[] fast(Build build) {
    long[] finish = new long[build.seconds().length];
    for (int task = 0; task < finish.length; task++) {
      long start = 0;
      for (int need : build.needs()[task]) if (finish[need] > start) start = finish[need];
      finish[task] = start + build.seconds()[task];
    }
    return finish;
  }
}
