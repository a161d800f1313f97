import com.google.protobuf.CodedOutputStream;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Writes a hundred small numbers with protobuf-java, whose version the command line names. */
@State(Scope.Thread)
public class Varints {
  private final byte[] buffer = new byte[1_000];

  @Benchmark
  public byte[] writeInt32NoTag() throws IOException {
    CodedOutputStream out = CodedOutputStream.newInstance(buffer);
    for (int i = 0; i < 100; i++) {
      out.writeInt32NoTag(i);
    }
    return buffer;
  }
}
