package p;

import java.util.*;

public class Arr extends Base {
  @Override
  List<Integer> make() {
    return new ArrayList<>();
  }
}
