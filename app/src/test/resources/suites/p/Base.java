package p;

import java.util.*;
import org.openjdk.jmh.annotations.*;

@State(Scope.Thread)
public abstract class Base {
  List<Integer> l;

  abstract List<Integer> make();

  @Setup
  public void up() {
    l = make();
    for (int i = 0; i < 100; i++) l.add(i);
  }

  @Benchmark
  public int get() {
    return l.get(50);
  }
}
