import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;

/** Keeps the ten largest values in a heap instead of sorting them all. Precondition: none. */
public class TopTen implements ProblemProvider {
  @Override
  public Problem<List<Integer>, List<Integer>> problem() {
    return Problem.<List<Integer>, List<Integer>>named("top-ten")
        .workload("typical", (size, random) -> random.ints(size, 0, 1_000_000).boxed().toList())
        .sizes(100, 1000)
        .reference("plain", TopTen::plain)
        .strategy("fast", TopTen::fast)
        .build();
  }

  static List<Integer> plain(List<Integer> views) {
    return views.stream().sorted(Comparator.reverseOrder()).limit(10).collect(Collectors.toList());
  }

  static List<Integer> fast(List<Integer> views) {
    PriorityQueue<Integer> heap = new PriorityQueue<>();
    for (Integer v : views) {
      if (heap.size() < 10) {
        heap.add(v);
      } else if (v > heap.peek()) {
        heap.poll();
        heap.add(v);
      }
    }
    List<Integer> top = new ArrayList<>(heap);
    top.sort(Comparator.reverseOrder());
    return top;
  }
}
