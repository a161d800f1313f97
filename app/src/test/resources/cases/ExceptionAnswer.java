import dev.bakeoff.core.*;
import java.util.*;

public class ExceptionAnswer implements ProblemProvider {
  public Problem<int[], Optional<ExceptionAnswer.Invalid>> problem() {
    return Problem.<int[], Optional<ExceptionAnswer.Invalid>>named("exceptionanswer")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference("ref", a -> Optional.of(new Invalid("bad at " + a.length)))
        .strategy("wrong-message", a -> Optional.of(new Invalid("nonsense")))
        .build();
  }

  static class Invalid extends Exception {
    Invalid(String m) {
      super(m);
    }
  }
}
