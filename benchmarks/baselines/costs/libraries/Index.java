import com.google.common.collect.ImmutableBiMap;
import java.util.List;

/** Was quadratic on keys that collide: https://github.com/google/guava/issues/3015 */
public class Index {
  public static int index(List<String> words) {
    ImmutableBiMap.Builder<String, Integer> places = ImmutableBiMap.builder();
    for (int i = 0; i < words.size(); i++) {
      places.put(words.get(i), i);
    }
    return places.build().size();
  }
}
