import dev.bakeoff.core.*;

public class Sum implements ProblemProvider {
  public Problem<double[], double[]> problem() {
    var b =
        Problem.<double[], double[]>named("prefix")
            .workload("random", (n, r) -> r.doubles(n).toArray())
            .sizes(10_000)
            .copy(double[]::clone)
            .reference(
                "plain",
                a -> {
                  for (int i = 1; i < a.length; i++) a[i] += a[i - 1];
                  return a;
                });
    for (int block : new int[] {8, 64, 512}) b.strategy("block-" + block, a -> blocked(a, block));
    return b.build();
  }

  static double[] blocked(double[] a, int B) {
    double carry = 0;
    for (int s = 0; s < a.length; s += B) {
      int e = Math.min(a.length, s + B);
      double t = 0;
      for (int i = s; i < e; i++) {
        t += a[i];
        a[i] = t + carry;
      }
      carry += t;
    }
    return a;
  }
}
