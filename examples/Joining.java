import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A plain JMH class, which knows nothing of Bakeoff: bakeoff compare Joining.java */
@State(Scope.Thread)
public class Joining {
  @Param("100")
  int size;

  List<String> words;

  @Setup
  public void makeWords() {
    words = IntStream.range(0, size).mapToObj(i -> "word" + i).toList();
  }

  @Benchmark
  public String join() {
    return String.join(",", words);
  }

  @Benchmark
  public String collect() {
    return words.stream().collect(Collectors.joining(","));
  }

  @Benchmark
  public String reduce() {
    return words.stream().reduce((text, word) -> text + "," + word).orElse("");
  }
}
