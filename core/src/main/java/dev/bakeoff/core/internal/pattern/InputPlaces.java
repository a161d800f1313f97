package dev.bakeoff.core.internal.pattern;

import dev.bakeoff.core.internal.mutation.InputTree;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Names the places of an input as Java would reach them: {@code text}, {@code points[].x}, {@code
 * edges[][0]}. The input itself has the empty name, and {@code []} stands for each item of a list.
 */
public final class InputPlaces {
  private static final int MAX_PAIR = 4;

  private InputPlaces() {}

  /** The parts at each place, the outermost places first. A text's characters have none. */
  public static Map<String, List<InputTree>> of(InputTree input) {
    Map<String, List<InputTree>> places = new LinkedHashMap<>();
    add("", input, places);
    return places;
  }

  private static void add(String place, InputTree part, Map<String, List<InputTree>> places) {
    places.computeIfAbsent(place, name -> new ArrayList<>()).add(part);
    for (int i = 0; !part.isText() && i < part.parts.size(); i++) {
      InputTree item = part.parts.get(i);
      if (part.value instanceof Record record) {
        add(
            (place.isEmpty() ? "" : place + ".") + COMPONENTS.get(record.getClass()).get(i),
            item,
            places);
      } else if (part.isResizable()) {
        add(place + "[]", item, places);
      }
      // A short row of a list may be a pair, whose first items differ in meaning from its second.
      if (!(part.value instanceof Record)
          && place.endsWith("[]")
          && part.parts.size() <= MAX_PAIR) {
        add(place + "[" + i + "]", item, places);
      }
    }
  }

  private static final ClassValue<List<String>> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> record) {
          return Stream.of(record.getRecordComponents()).map(RecordComponent::getName).toList();
        }
      };

  /** Whether there is one part at this place, and not one in each item of a list. */
  public static boolean isSingle(String place) {
    return !place.contains("[]");
  }

  static String words(String place) {
    if (isSingle(place)) {
      return place.isEmpty() ? "the input" : place;
    }
    return place.equals("[]")
        ? "the items"
        : place.matches("\\w+\\[]")
            ? "the items of " + place.replace("[]", "")
            : "each " + (place.startsWith("[") ? "input" : "") + place;
  }
}
