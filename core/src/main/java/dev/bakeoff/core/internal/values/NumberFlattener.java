package dev.bakeoff.core.internal.values;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists all the whole numbers in a value, in order, for the step player's pictures. */
public final class NumberFlattener {
  private static final int MAX_NUMBERS = 50_000;
  private static final int MAX_DEPTH = 4;

  private final List<String> found = new ArrayList<>();

  private NumberFlattener() {}

  /**
   * Returns them separated by spaces, with 1 for true, or null if the value holds anything else.
   */
  public static @Nullable String of(@Nullable Object value) {
    var numbers = new NumberFlattener();
    return numbers.add(value, 0) ? String.join(" ", numbers.found) : null;
  }

  /**
   * The same for each field, or for an array's "elements". Empty unless that can be done for all.
   */
  public static Map<String, String> ofFields(Object value) {
    Map<String, String> fields = new HashMap<>();
    if (value.getClass().isArray()) {
      Optional.ofNullable(of(value)).ifPresent(numbers -> fields.put("elements", numbers));
      return fields;
    }
    for (Member member : ValueKind.members(value)) {
      String numbers = of(member.read(value));
      if (numbers == null) {
        return new HashMap<>();
      }
      fields.put(member.name(), numbers);
    }
    return fields;
  }

  private boolean add(@Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH || found.size() > MAX_NUMBERS) {
      return false;
    } else if (value instanceof Boolean flag) {
      return found.add(flag ? "1" : "0");
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      return found.add(value.toString());
    } else if (ValueKind.ofElements(value.getClass()) != null) {
      return ValueKind.parts(value).stream().allMatch(part -> add(part, depth + 1));
    } else if (value instanceof Record) {
      return ValueKind.memberValues(value).stream().allMatch(part -> add(part, depth + 1));
    }
    try {
      // Some collections of primitives are no Collection.
      return add(value.getClass().getMethod("toArray").invoke(value), depth + 1);
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
