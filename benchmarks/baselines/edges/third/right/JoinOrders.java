import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Indexes the customers by id instead of searching them for each order. Precondition: customer ids
 * are unique.
 */
public class JoinOrders implements ProblemProvider {
  @Override
  public Problem<Tables, List<String>> problem() {
    return Problem.<Tables, List<String>>named("join-orders")
        .workload(
            "typical",
            (size, random) -> {
              List<Customer> customers = new ArrayList<>();
              for (int i = 0; i < size; i++)
                customers.add(new Customer(1000 + i, "name" + random.nextInt(10_000)));
              return new Tables(customers, random.ints(2L * size, 1000, 1000 + size).toArray());
            })
        .sizes(10, 100, 1000)
        .reference("plain", JoinOrders::plain)
        .strategy("fast", JoinOrders::fast)
        .build();
  }

  public record Customer(int id, String name) {}

  public record Tables(List<Customer> customers, int[] orderedBy) {}

  static List<String> plain(Tables t) {
    List<String> names = new ArrayList<>();
    for (int id : t.orderedBy()) {
      for (Customer c : t.customers()) {
        if (c.id() == id) names.add(c.name());
      }
    }
    return names;
  }

  static List<String> fast(Tables t) {
    Map<Integer, Customer> byId = new HashMap<>();
    for (Customer c : t.customers()) byId.put(c.id(), c);
    List<String> names = new ArrayList<>(t.orderedBy().length);
    for (int id : t.orderedBy()) {
      Customer c = byId.get(id);
      if (c != null) names.add(c.name());
    }
    return names;
  }
}
