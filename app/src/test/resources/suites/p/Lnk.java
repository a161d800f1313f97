package p;

import java.util.*;

@org.openjdk.jmh.annotations.Fork(1)
public class Lnk extends Base {
  @Override
  List<Integer> make() {
    return new LinkedList<>();
  }
}
