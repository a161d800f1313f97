import dev.bakeoff.core.*;
import java.util.*;

public class LazyField implements ProblemProvider {
  public Problem<LazyField.Doc, Integer> problem() {
    return Problem.<LazyField.Doc, Integer>named("lazyfield")
        .workload("w", (n, r) -> new Doc("x".repeat(n) + r.nextInt()))
        .sizes(100)
        .reference("ref", d -> d.text.length())
        .strategy("cached", d -> d.length())
        .build();
  }

  static class Doc {
    final String text;
    private int len = -1;

    Doc(String t) {
      text = t;
    }

    int length() {
      return len < 0 ? len = text.length() : len;
    }
  }
}
