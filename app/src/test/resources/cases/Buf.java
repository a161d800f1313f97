import dev.bakeoff.core.*;
import java.nio.*;
import java.util.*;

public class Buf implements ProblemProvider {
  public Problem<ByteBuffer, ByteBuffer> problem() {
    return Problem.<ByteBuffer, ByteBuffer>named("buf")
        .workload(
            "w",
            (n, r) -> {
              byte[] b = new byte[n];
              r.nextBytes(b);
              return ByteBuffer.wrap(b);
            })
        .sizes(100)
        .reference("ref", a -> ByteBuffer.allocate(a.remaining()).put(a.duplicate()).flip())
        .strategy("direct", a -> ByteBuffer.allocateDirect(a.remaining()).put(a.duplicate()).flip())
        .strategy("wrong", a -> ByteBuffer.allocate(a.remaining()))
        .strategy("consume", a -> ByteBuffer.allocate(a.remaining()).put(a).flip())
        .build();
  }
}
