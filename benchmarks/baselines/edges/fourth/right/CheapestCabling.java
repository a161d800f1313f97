import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Prices a minimum spanning forest with disjoint sets instead of relabelling every site after each
 * join. Precondition: none.
 */
public class CheapestCabling implements ProblemProvider {
  @Override
  public Problem<List<CheapestCabling.Link>, Long> problem() {
    return Problem.<List<CheapestCabling.Link>, Long>named("cheapest-cabling")
        .workload("typical", CheapestCabling::typical)
        .sizes(50, 500)
        .reference("plain", CheapestCabling::plain)
        .strategy("fast", CheapestCabling::fast)
        .build();
  }

  public record Link(int from, int to, int cost) {}

  static List<Link> typical(int size, Random random) {
    int sites = size / 3 + 2;
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      links.add(new Link(random.nextInt(sites), random.nextInt(sites), 1 + random.nextInt(900)));
    }
    return links;
  }

  static long plain(List<Link> links) {
    Map<Integer, Integer> labels = new HashMap<>();
    for (Link link : links) {
      labels.put(link.from(), link.from());
      labels.put(link.to(), link.to());
    }
    long total = 0;
    for (Link link : links.stream().sorted(Comparator.comparingInt(Link::cost)).toList()) {
      int kept = labels.get(link.from()), dropped = labels.get(link.to());
      if (kept == dropped) continue;
      labels.replaceAll((site, label) -> label == dropped ? kept : label);
      total += link.cost();
    }
    return total;
  }

  static long fast(List<Link> links) {
    Link[] sorted = links.toArray(new Link[0]);
    Arrays.sort(sorted, Comparator.comparingInt(Link::cost));
    Map<Integer, Integer> slots = new HashMap<>();
    int[] parent = new int[2 * sorted.length];
    Arrays.setAll(parent, i -> i);
    long total = 0;
    for (Link link : sorted) {
      int a = root(parent, slots.computeIfAbsent(link.from(), site -> slots.size()));
      int b = root(parent, slots.computeIfAbsent(link.to(), site -> slots.size()));
      if (a == b) continue;
      parent[a] = b;
      total += link.cost();
    }
    return total;
  }

  private static int root(int[] parent, int slot) {
    while (parent[slot] != slot) {
      parent[slot] = parent[parent[slot]];
      slot = parent[slot];
    }
    return slot;
  }
}
