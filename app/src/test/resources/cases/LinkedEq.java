import dev.bakeoff.core.*;
import java.util.*;

public class LinkedEq implements ProblemProvider {
  public Problem<LinkedEq.N, Integer> problem() {
    return Problem.<LinkedEq.N, Integer>named("linkedeq")
        .workload(
            "w",
            (n, r) -> {
              N h = new N(0, null);
              for (int i = 0; i < n; i++) h = new N(r.nextInt(), h);
              return h;
            })
        .sizes(100_000)
        .reference("ref", LinkedEq::len)
        .strategy("same", LinkedEq::len)
        .build();
  }

  static class N {
    int v;
    N next;

    N(int v, N n) {
      this.v = v;
      next = n;
    }

    // as an IDE or Lombok writes them
    public boolean equals(Object o) {
      return o instanceof N n && v == n.v && Objects.equals(next, n.next);
    }

    public int hashCode() {
      return Objects.hash(v, next);
    }
  }

  static int len(N a) {
    int c = 0;
    for (; a != null; a = a.next) c++;
    return c;
  }
}
