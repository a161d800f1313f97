package dev.bakeoff.benchmarks.internal.child.methods;

import dev.bakeoff.benchmarks.internal.calls.NodeClass;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes, for a type, the expression that makes a value of size {@code n}, in the words of {@code
 * --args}. So what is generated can be shown, and the user can start from it.
 */
final class ExampleArguments {
  /** Not negative, since many a method is not meant for that. The edge search tries the rest. */
  private static final String NUMBER = "number(0, n)";

  private static final Map<Class<?>, String> SIMPLE =
      Map.ofEntries(
          Map.entry(int.class, NUMBER),
          Map.entry(long.class, "number(0L, n)"),
          Map.entry(short.class, "(short) " + NUMBER),
          Map.entry(byte.class, "(byte) number(-128, 127)"),
          Map.entry(char.class, "text(1).charAt(0)"),
          Map.entry(boolean.class, "random.nextBoolean()"),
          Map.entry(double.class, "real(0, n)"),
          Map.entry(float.class, "(float) real(0, n)"),
          Map.entry(Object.class, NUMBER),
          Map.entry(Number.class, NUMBER),
          Map.entry(Comparable.class, NUMBER),
          Map.entry(String.class, "text(n)"),
          Map.entry(CharSequence.class, "text(n)"),
          Map.entry(StringBuilder.class, "new StringBuilder(text(n))"),
          Map.entry(BigInteger.class, "new BigInteger(n, random)"),
          Map.entry(BigDecimal.class, "BigDecimal.valueOf(number(0, 100 * n), 2)"),
          Map.entry(ByteBuffer.class, "java.nio.ByteBuffer.wrap(bytes(n))"),
          Map.entry(Comparator.class, "(Comparator) Comparator.naturalOrder()"),
          Map.entry(int[].class, "ints(n, 0, n)"),
          Map.entry(long[].class, "longs(n, 0, n)"),
          Map.entry(double[].class, "doubles(n, 0, n)"),
          Map.entry(byte[].class, "bytes(n)"),
          Map.entry(char[].class, "text(n).toCharArray()"));

  /** The first that fits a parameter is taken. */
  private static final List<Class<?>> CONTAINERS =
      List.of(
          ArrayList.class,
          HashSet.class,
          LinkedHashSet.class,
          TreeSet.class,
          ArrayDeque.class,
          LinkedList.class,
          PriorityQueue.class,
          HashMap.class,
          LinkedHashMap.class,
          TreeMap.class);

  private final SourceTypes types;

  /** The types that are being made, each within the one before. */
  private final Deque<Type> making = new ArrayDeque<>();

  private final Map<Type, Type> bindings = new HashMap<>();

  ExampleArguments(SourceTypes types) {
    this.types = types;
  }

  /** A receiver's fields are its own affair, so it is only constructed. */
  @Nullable String receiver(Class<?> type) {
    return type.getModule().isNamed() || type.isEnum() || NodeClass.of(type).isPresent()
        ? of(type)
        : constructed(type);
  }

  /** Null if no value can be made of it. */
  @Nullable String of(Type given) {
    Type type = resolved(given);
    if (making.contains(type) || making.size() > 8 || !types.sees(SourceTypes.erasure(type))) {
      return null;
    }
    making.push(type);
    try {
      return expression(type, SourceTypes.erasure(type));
    } finally {
      making.pop();
    }
  }

  private Type resolved(Type type) {
    Type plain = type instanceof WildcardType wildcard ? SourceTypes.bound(wildcard) : type;
    return bindings.getOrDefault(plain, plain);
  }

  private @Nullable String expression(Type type, Class<?> raw) {
    String simple = SIMPLE.get(MethodType.methodType(raw).unwrap().returnType());
    NodeClass node = NodeClass.of(raw).orElse(null);
    if (simple != null) {
      return simple;
    } else if (raw.isArray()) {
      return array(type, raw.componentType());
    } else if (raw.isEnum()) {
      // By name, since another version may have them in another order.
      List<String> constants =
          Stream.of(raw.getDeclaredFields())
              .filter(Field::isEnumConstant)
              .map(constant -> types.source(raw) + "." + constant.getName())
              .toList();
      return constants.isEmpty() ? null : "pick(" + String.join(", ", constants) + ")";
    } else if (raw == Optional.class) {
      return fill("Optional.of(%s)", of(argument(type, 0)));
    } else if (raw.getModule().isNamed()) {
      return CONTAINERS.stream()
          .filter(container -> isContainer(raw) && raw.isAssignableFrom(container))
          .findFirst()
          .map(container -> container(type, container))
          .orElse(null);
    }
    for (int i = 0; i < raw.getTypeParameters().length; i++) {
      bindings.put(raw.getTypeParameters()[i], resolved(argument(type, i)));
    }
    if (node != null) {
      Class<?> held = node.value().getType();
      return fill(
          (node.isTree() ? "tree(" : "linked(") + types.source(raw) + ".class, %s)",
          held.isPrimitive() ? of(held.arrayType()) : list(node.value().getGenericType()));
    } else if (raw.isSealed() && Modifier.isAbstract(raw.getModifiers())) {
      List<String> kinds =
          Stream.of(raw.getPermittedSubclasses()).map(this::of).filter(Objects::nonNull).toList();
      return kinds.isEmpty() ? null : "pick(" + String.join(", ", kinds) + ")";
    }
    String made = constructed(raw);
    return made != null && made.endsWith("()") ? withProperties(made, raw) : made;
  }

  private static boolean isContainer(Class<?> raw) {
    return Iterable.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw);
  }

  private @Nullable String array(Type type, Class<?> component) {
    String empty = "new " + types.source(component).replaceFirst("(\\[|$)", "[n]$1");
    String item =
        of(type instanceof GenericArrayType array ? array.getGenericComponentType() : component);
    String index = variable("i");
    return fill(
        component.isPrimitive()
            ? "with(%s, %s -> { for (int %3$s = 0; %3$s < n; %3$s++) %2$s[%3$s] = %%s; })"
                .formatted(empty, variable("a"), index)
            : "array(%s, %s -> %%s)".formatted(empty, index),
        item);
  }

  private @Nullable String container(Type type, Class<?> container) {
    String index = variable("i");
    String plain =
        Map.class.isAssignableFrom(container)
            ? fill(
                "map(n, %s -> %%s, %1$s -> %%s)".formatted(index),
                of(argument(type, 0)),
                of(argument(type, 1)))
            : list(argument(type, 0));
    return container == ArrayList.class || container == HashMap.class
        ? plain
        : fill("new " + container.getSimpleName() + "<>(%s)", plain);
  }

  private @Nullable String list(Type item) {
    return fill("list(n, " + variable("i") + " -> %s)", of(item));
  }

  /** By the constructor that takes the most. */
  private @Nullable String constructed(Class<?> type) {
    if (!types.sees(type) || Modifier.isAbstract(type.getModifiers()) || isInner(type)) {
      return null;
    }
    String name = types.source(type) + (type.getTypeParameters().length > 0 ? "<>" : "");
    return Stream.of(type.getDeclaredConstructors())
        .filter(c -> types.sees(c) && !List.of(c.getParameterTypes()).contains(type))
        .sorted(
            Comparator.comparing((Constructor<?> c) -> -c.getParameterCount())
                .thenComparing(Constructor::toString))
        .map(c -> Stream.of(c.getGenericParameterTypes()).map(this::of).toList())
        .filter(arguments -> arguments.stream().allMatch(Objects::nonNull))
        .map(arguments -> "new " + name + "(" + String.join(", ", arguments) + ")")
        .findFirst()
        .orElse(null);
  }

  private static boolean isInner(Class<?> type) {
    return type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
  }

  /** Sets the fields that can be seen, or that have a setter. */
  private String withProperties(String made, Class<?> type) {
    String bean = variable("it");
    String statements =
        instanceFields(type)
            .filter(field -> !Modifier.isFinal(field.getModifiers()))
            .map(field -> fill(assignment(bean, field), of(field.getGenericType())))
            .filter(Objects::nonNull)
            .collect(Collectors.joining());
    return statements.isEmpty() ? made : "with(%s, %s -> {%s })".formatted(made, bean, statements);
  }

  private @Nullable String assignment(String bean, Field field) {
    return Stream.of(field.getDeclaringClass().getDeclaredMethods())
        .filter(method -> method.getName().equalsIgnoreCase("set" + field.getName()))
        .filter(
            m -> types.sees(m) && List.of(m.getParameterTypes()).equals(List.of(field.getType())))
        .map(setter -> " " + bean + "." + setter.getName() + "(%s);")
        .findFirst()
        .orElse(types.sees(field) ? " " + bean + "." + field.getName() + " = %s;" : null);
  }

  static Stream<Field> instanceFields(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
        .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()));
  }

  /** A lambda within another needs other names. */
  private String variable(String name) {
    return making.size() == 1 ? name : name + making.size();
  }

  private static Type argument(Type type, int index) {
    return type instanceof ParameterizedType generic
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }

  private static @Nullable String fill(@Nullable String template, @Nullable String... parts) {
    return template == null || Arrays.asList(parts).contains(null)
        ? null
        : template.formatted((Object[]) parts);
  }
}
