import dev.bakeoff.core.*;
import java.util.*;

public class Entity implements ProblemProvider {
  public Problem<Entity.Order, Integer> problem() {
    return Problem.<Entity.Order, Integer>named("entity")
        .workload("w", (n, r) -> new Order(r.nextLong(), r.ints(n + 1, 0, 1000).toArray()))
        .sizes(1000)
        .reference(
            "copy-sort",
            o -> {
              int[] c = o.prices.clone();
              Arrays.sort(c);
              return c[c.length / 2];
            })
        .strategy(
            "sort-in-place",
            o -> {
              Arrays.sort(o.prices);
              return o.prices[o.prices.length / 2];
            })
        .build();
  }

  static class Order {
    final long id;
    final int[] prices;

    Order(long i, int[] p) {
      id = i;
      prices = p;
    }

    public boolean equals(Object o) {
      return o instanceof Order x && x.id == id;
    }

    public int hashCode() {
      return Long.hashCode(id);
    }
  }
}
