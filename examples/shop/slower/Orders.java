package shop;

import java.util.ArrayList;
import java.util.Collection;

public final class Orders {
  private Orders() {}

  public static int countCustomers(int[] customerIds) {
    Collection<Integer> seen = new ArrayList<>();
    for (int id : customerIds) {
      if (!seen.contains(id)) {
        seen.add(id);
      }
    }
    return seen.size();
  }

  public static long total(int[] cents) {
    long total = 0;
    for (int amount : cents) {
      total += amount;
    }
    return total;
  }
}
