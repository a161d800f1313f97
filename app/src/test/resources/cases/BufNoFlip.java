import dev.bakeoff.core.*;
import java.nio.*;
import java.util.*;

public class BufNoFlip implements ProblemProvider {
  public Problem<int[], ByteBuffer> problem() {
    return Problem.<int[], ByteBuffer>named("bufnoflip")
        .workload("w", (n, r) -> r.ints(n, 0, 1000).toArray())
        .sizes(100)
        .reference(
            "put-int",
            a -> {
              var b = ByteBuffer.allocate(4 * a.length);
              for (int x : a) b.putInt(x);
              return b;
            })
        .strategy(
            "wrong-bytes",
            a -> {
              var b = ByteBuffer.allocate(4 * a.length);
              for (int x : a) b.putInt(-1);
              return b;
            })
        .build();
  }
}
