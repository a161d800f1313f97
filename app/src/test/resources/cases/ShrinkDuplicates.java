import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.*;

/** A sort that drops repeats. The smallest counterexample has two elements. */
public class ShrinkDuplicates implements ProblemProvider {
  public Problem<ArrayList<Integer>, List<Integer>> problem() {
    return Problem.<ArrayList<Integer>, List<Integer>>named("shrink-duplicates")
        .workload(
            "random",
            (size, random) -> {
              ArrayList<Integer> values = new ArrayList<>();
              for (int i = 0; i < size; i++) values.add(random.nextInt(1_000_000));
              return values;
            })
        .sizes(10, 1_000)
        .reference("good", values -> values.stream().sorted().toList())
        .strategy("bad", values -> new ArrayList<>(new TreeSet<>(values)))
        .build();
  }
}
