import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Gives, for each position, the product of all the other factors modulo a prime, from running
 * products in both directions. Precondition: none.
 */
public class ProductOfOthers implements ProblemProvider {
  @Override
  public Problem<int[], long[]> problem() {
    return Problem.<int[], long[]>named("product-of-others")
        .workload("typical", ProductOfOthers::typical)
        .sizes(50, 500)
        .reference("plain", ProductOfOthers::plain)
        .strategy("fast", ProductOfOthers::fast)
        .build();
  }

  private static final long PRIME = 998_244_353;

  static int[] typical(int size, Random random) {
    return random.ints(size, 1, 10_000).toArray();
  }

  static long[] plain(int[] factors) {
    long[] products = new long[factors.length];
    for (int i = 0; i < factors.length; i++) {
      long product = 1;
      for (int j = 0; j < factors.length; j++) {
        if (j != i) product = Math.floorMod(product * factors[j], PRIME);
      }
      products[i] = product;
    }
    return products;
  }

  static long[] fast(int[] factors) {
    long[] products = new long[factors.length];
    long before = 1, after = 1;
    for (int i = 0; i < factors.length; i++) {
      products[i] = before;
      before = before * factors[i] % PRIME;
    }
    for (int i = factors.length - 1; i >= 0; i--) {
      products[i] = Math.floorMod(products[i] * after, PRIME);
      after = after * factors[i] % PRIME;
    }
    return products;
  }
}
