package dev.bakeoff.core.internal.values.snapshot;

import dev.bakeoff.core.internal.values.ValueLayout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value in a form from which another build can make it again with its own classes, so that an
 * {@code equals} or an {@code .equivalence} can be asked about it. It is Java serialization, with
 * objects that are not Serializable written field by field.
 */
@SuppressWarnings("ArrayRecordComponent") // Copies are never compared.
public record ValueCopy(byte[] bytes) implements Serializable {
  /** Stands for an object that is not Serializable. */
  private record Fields(Class<?> type, Map<String, @Nullable Object> values)
      implements Serializable {}

  /** Null if the value holds something that cannot be written, such as a lambda. */
  public static @Nullable ValueCopy of(@Nullable Object value) {
    var bytes = new ByteArrayOutputStream();
    try (var out =
        new ObjectOutputStream(bytes) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected Object replaceObject(Object object) throws IOException {
            return object instanceof Serializable ? object : takeApart(object);
          }
        }) {
      out.writeObject(value);
    } catch (IOException | RuntimeException | StackOverflowError e) {
      return null;
    }
    return new ValueCopy(bytes.toByteArray());
  }

  /**
   * Makes the value with this loader's classes. A cycle may come out broken, so the caller should
   * hold the result against a snapshot.
   *
   * @param unset fields to leave at null or zero; gains those for which the copy has no value
   */
  public @Nullable Object rebuild(ClassLoader loader, Set<String> unset)
      throws IOException, ClassNotFoundException {
    try (var in =
        new ObjectInputStream(new ByteArrayInputStream(bytes)) {
          {
            enableResolveObject(true);
          }

          @Override
          protected Class<?> resolveClass(ObjectStreamClass type) throws ClassNotFoundException {
            return Class.forName(type.getName(), false, loader);
          }

          /** A new method changes a class's serialVersionUID, but not how it is read. */
          @Override
          protected ObjectStreamClass readClassDescriptor()
              throws IOException, ClassNotFoundException {
            ObjectStreamClass written = super.readClassDescriptor();
            ObjectStreamClass here = ObjectStreamClass.lookupAny(resolveClass(written));
            return here.getSerialVersionUID() != written.getSerialVersionUID()
                    && Arrays.toString(here.getFields())
                        .equals(Arrays.toString(written.getFields()))
                ? here
                : written;
          }

          @Override
          protected Object resolveObject(Object object) throws IOException {
            return object instanceof Fields fields ? putTogether(fields, unset) : object;
          }
        }) {
      return in.readObject();
    }
  }

  private static Fields takeApart(Object object) throws IOException {
    Class<?> type = object.getClass();
    if (type.isHidden() || ValueLayout.hidesState(type)) {
      throw new NotSerializableException(type.getName());
    }
    Map<String, @Nullable Object> values = new HashMap<>();
    try {
      for (Map.Entry<String, Field> field : fields(type).entrySet()) {
        values.put(field.getKey(), field.getValue().get(object));
      }
    } catch (IllegalAccessException e) {
      throw new IOException(e);
    }
    return new Fields(type, values);
  }

  private static Object putTogether(Fields copy, Set<String> unset) throws IOException {
    Map<String, Field> fields = fields(copy.type);
    fields.keySet().stream().filter(name -> !copy.values.containsKey(name)).forEach(unset::add);
    Map<String, @Nullable Object> values = new HashMap<>();
    fields.forEach(
        (name, field) ->
            values.put(name, unset.contains(name) ? zero(field.getType()) : copy.values.get(name)));
    try {
      if (copy.type.isRecord()) {
        RecordComponent[] parts = copy.type.getRecordComponents();
        Constructor<?> canonical =
            copy.type.getDeclaredConstructor(
                Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        return canonical.newInstance(
            Arrays.stream(parts).map(p -> values.get(key(copy.type, p.getName()))).toArray());
      }
      Object object = allocate(copy.type);
      for (Map.Entry<String, Field> field : fields.entrySet()) {
        field.getValue().set(object, values.get(field.getKey()));
      }
      return object;
    } catch (ReflectiveOperationException e) {
      throw new InvalidObjectException(e.toString());
    }
  }

  private static Map<String, Field> fields(Class<?> type) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      for (Field field : c.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          fields.put(key(c, field.getName()), field);
        }
      }
    }
    return fields;
  }

  private static String key(Class<?> owner, String field) {
    return owner.getName() + "." + field;
  }

  private static @Nullable Object zero(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  /** Runs no constructor of the class. The JDK keeps this factory for serialization libraries. */
  private static Object allocate(Class<?> type) throws ReflectiveOperationException {
    Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
    Object constructor =
        factory
            .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(
                factory.getMethod("getReflectionFactory").invoke(null),
                type,
                Object.class.getConstructor());
    return ((Constructor<?>) constructor).newInstance();
  }
}
