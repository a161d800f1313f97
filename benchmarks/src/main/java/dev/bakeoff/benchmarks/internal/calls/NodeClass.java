package dev.bakeoff.benchmarks.internal.calls;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisHelper;

/**
 * A node of a linked list or a binary tree, as exercises have them: one value, and either {@code
 * next} or {@code left} and {@code right}.
 */
public record NodeClass(Class<?> type, Field value, List<Field> links) {
  public static Optional<NodeClass> of(Class<?> type) {
    if (type.getSuperclass() != Object.class || ValueSerializer.isOfJdk(type)) {
      return Optional.empty();
    }
    Map<Boolean, List<Field>> fields =
        Stream.of(type.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
            .sorted(Comparator.comparing(Field::getName))
            .collect(Collectors.partitioningBy(field -> field.getType() == type));
    List<Field> links = fields.getOrDefault(true, List.of());
    List<Field> values = fields.getOrDefault(false, List.of());
    return values.size() == 1
            && List.of(List.of("next"), List.of("left", "right"))
                .contains(links.stream().map(Field::getName).toList())
        ? Optional.of(new NodeClass(type, values.get(0), links))
        : Optional.empty();
  }

  public boolean isTree() {
    return links.size() == 2;
  }

  /** The first node of a list of these values. */
  public @Nullable Object chain(List<?> values) {
    Object head = null;
    for (int i = values.size() - 1; i >= 0; i--) {
      Object node = node(values.get(i));
      set(links.get(0), node, head);
      head = node;
    }
    return head;
  }

  /** A tree of random shape that has these values from left to right. */
  public @Nullable Object inOrder(List<?> values, Random random) {
    if (values.isEmpty()) {
      return null;
    }
    int root = random.nextInt(values.size());
    Object node = node(values.get(root));
    set(links.get(0), node, inOrder(values.subList(0, root), random));
    set(links.get(1), node, inOrder(values.subList(root + 1, values.size()), random));
    return node;
  }

  /** A tree given level by level, with null for a missing child. */
  @Nullable Object levelOrder(List<?> values) {
    List<Object> nodes = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) == null) {
        continue;
      } else if (i > 2 * nodes.size()) {
        throw new IllegalArgumentException("value " + (i + 1) + " of a tree has no parent");
      }
      Object node = node(values.get(i));
      if (i > 0) {
        set(links.get((i - 1) % 2), nodes.get((i - 1) / 2), node);
      }
      nodes.add(node);
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  private Object node(Object held) {
    Object node = ObjenesisHelper.newInstance(type);
    set(value, node, held);
    return node;
  }

  private static void set(Field field, Object node, @Nullable Object to) {
    try {
      field.set(node, to);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
