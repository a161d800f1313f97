package dev.bakeoff.benchmarks.internal.calls;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisHelper;

/**
 * Takes an object of the user's apart by its fields, transient ones too, and runs none of its code
 * to do so. Fields go by name, so that another build can read them.
 */
final class FieldsSerializer extends Serializer<Object> {
  /** What all such serializers of one Kryo have in common. */
  static final class Shared {
    /** Code may test these by identity, as it does a sentinel node, so they are never copied. */
    private final IdentityHashMap<Object, Field> constants = new IdentityHashMap<>();

    private final Deque<Runnable> links = new ArrayDeque<>();

    /**
     * Follows the links between nodes from a queue, since a long chain would overflow the stack.
     */
    private void follow(Runnable link) {
      links.add(link);
      if (links.size() == 1) {
        try {
          for (; !links.isEmpty(); links.remove()) {
            links.element().run();
          }
        } finally {
          links.clear();
        }
      }
    }
  }

  private final Class<?> type;
  private final Shared shared;
  private final Map<String, Field> fields = new LinkedHashMap<>();
  private @Nullable Constructor<?> canonical;

  FieldsSerializer(Class<?> type, Consumer<Class<?>> opener, Shared shared) {
    this.type = type;
    this.shared = shared;
    for (Class<?> c = type; !ValueSerializer.isOfJdk(c); c = c.getSuperclass()) {
      opener.accept(c);
      for (Field field : c.getDeclaredFields()) {
        field.setAccessible(true);
        if (!Modifier.isStatic(field.getModifiers())) {
          String name = field.getName();
          fields.put(fields.containsKey(name) ? c.getName() + "." + name : name, field);
        } else if (Modifier.isFinal(field.getModifiers())
            && !field.getType().isPrimitive()
            && field.getType() != String.class
            && !field.isSynthetic()) {
          Optional.ofNullable(get(field, null))
              .ifPresent(value -> shared.constants.put(value, field));
        }
      }
    }
  }

  /** Whether what it inherits from the JDK can be left behind, as an AbstractList's count can. */
  static boolean suits(Class<?> type) {
    return !type.isHidden()
        && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .filter(ValueSerializer::isOfJdk)
            .allMatch(
                c ->
                    (c == Object.class || Modifier.isAbstract(c.getModifiers()))
                        && Stream.of(c.getDeclaredFields())
                            .map(Field::getModifiers)
                            .allMatch(m -> Modifier.isStatic(m) || Modifier.isTransient(m)));
  }

  @Override
  public Object copy(Kryo kryo, Object original) {
    if (type.isRecord()) {
      var components = new @Nullable Object[fields.size()];
      int next = 0;
      for (Field field : fields.values()) {
        components[next++] = copyOf(kryo, field, original);
      }
      return construct(components);
    }
    Object copy = ObjenesisHelper.newInstance(type);
    kryo.reference(copy);
    for (Field field : fields.values()) {
      visit(isLink(field), () -> set(field, copy, copyOf(kryo, field, original)));
    }
    return copy;
  }

  private @Nullable Object copyOf(Kryo kryo, Field field, Object owner) {
    Object value = get(field, owner);
    return field.getType().isPrimitive() || shared.constants.containsKey(value)
        ? value
        : kryo.copy(value);
  }

  @Override
  public void write(Kryo kryo, Output out, Object object) {
    out.writeVarInt(fields.size(), true);
    fields.forEach(
        (name, field) -> {
          kryo.writeObject(out, name);
          out.writeBoolean(isLink(field));
          visit(isLink(field), () -> writeValue(kryo, out, get(field, object)));
        });
  }

  private void writeValue(Kryo kryo, Output out, @Nullable Object value) {
    Field constant = shared.constants.get(value);
    out.writeString(constant == null ? null : constant.getName());
    kryo.writeClassAndObject(out, constant == null ? value : constant.getDeclaringClass());
  }

  /** A field that this build has dropped is passed over. One that it has gained has no value. */
  @Override
  public Object read(Kryo kryo, Input in, Class<?> unused) {
    Object object = type.isRecord() ? null : ObjenesisHelper.newInstance(type);
    if (object != null) {
      kryo.reference(object);
    }
    Map<String, @Nullable Object> values = new HashMap<>();
    for (int left = in.readVarInt(true); left > 0; left--) {
      String name = kryo.readObject(in, String.class);
      values.put(name, null);
      visit(
          in.readBoolean(),
          () -> {
            values.put(name, readValue(kryo, in));
            if (object != null && fields.containsKey(name)) {
              set(fields.get(name), object, values.get(name));
            }
          });
    }
    for (String name : fields.keySet()) {
      if (!values.containsKey(name)) {
        throw new ValueSerializer.Refused(
            "has no value for %s.%s. Record with the build that has that field; a build that lacks a field passes over it"
                .formatted(type.getSimpleName(), name));
      }
    }
    return object != null ? object : construct(fields.keySet().stream().map(values::get).toArray());
  }

  private static @Nullable Object readValue(Kryo kryo, Input in) {
    String constant = in.readString();
    Object value = kryo.readClassAndObject(in);
    try {
      if (constant == null) {
        return value;
      }
      Field field = ((Class<?>) value).getDeclaredField(constant);
      field.setAccessible(true);
      return get(field, null);
    } catch (NoSuchFieldException e) {
      throw new ValueSerializer.Refused(
          "holds the constant " + constant + ", which this build lacks");
    }
  }

  private boolean isLink(Field field) {
    return !type.isRecord()
        && field.getType() != Object.class
        && field.getType().isAssignableFrom(type);
  }

  private void visit(boolean isLink, Runnable field) {
    if (isLink) {
      shared.follow(field);
    } else {
      field.run();
    }
  }

  private Object construct(@Nullable Object[] components) {
    try {
      if (canonical == null) {
        canonical =
            type.getDeclaredConstructor(
                fields.values().stream().map(Field::getType).toArray(Class<?>[]::new));
        canonical.setAccessible(true);
      }
      return canonical.newInstance(components);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new ValueSerializer.Refused("holds a " + type.getName() + " that cannot be made again");
    }
  }

  private static @Nullable Object get(Field field, @Nullable Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  private static void set(Field field, Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException | IllegalArgumentException e) {
      throw new ValueSerializer.Refused("has a value of another type for " + field);
    }
  }
}
