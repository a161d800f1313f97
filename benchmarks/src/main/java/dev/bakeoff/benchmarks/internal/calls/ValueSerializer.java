package dev.bakeoff.benchmarks.internal.calls;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.EnumNameSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Copies, writes and reads any arguments, with Kryo. Kryo's own way with an unknown class needs the
 * JDK opened to it, and takes a collection of the user's for its elements alone, so those go by
 * {@link FieldsSerializer} and {@link JdkObjectSerializer}. One instance is for one thread.
 */
public final class ValueSerializer extends Kryo {
  /** Those that are nothing but their elements, and so can be filled again through add or put. */
  private static final Set<Class<?>> PLAIN_CONTAINERS =
      Set.of(
          ArrayList.class,
          LinkedList.class,
          ArrayDeque.class,
          HashSet.class,
          LinkedHashSet.class,
          HashMap.class);

  /** Says why a value cannot be written or read, in words that follow "it". */
  public static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused(String why) {
      super(why, null, false, false);
    }
  }

  private final Consumer<Class<?>> opener;
  private final FieldsSerializer.Shared shared = new FieldsSerializer.Shared();

  /**
   * @param opener is given each class before its fields are read
   */
  public ValueSerializer(ClassLoader loader, Consumer<Class<?>> opener) {
    this.opener = opener;
    setClassLoader(loader);
    setReferences(true);
    setRegistrationRequired(false);
    // An ordinal may mean another constant in another build.
    addDefaultSerializer(Enum.class, EnumNameSerializer.class);
  }

  /** Throws {@link Refused}, or whatever a collection does that another thread is changing. */
  public byte[] write(Object value, int maxBytes) {
    try (var out = new Output(256, maxBytes)) {
      writeClassAndObject(out, value);
      return out.toBytes();
    }
  }

  public Object read(byte[] bytes) {
    try (var in = new Input(bytes)) {
      return readClassAndObject(in);
    }
  }

  static boolean isOfJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  @Override
  @SuppressWarnings("rawtypes")
  public Serializer getDefaultSerializer(Class type) {
    if (type.isArray() || Enum.class.isAssignableFrom(type)) {
      return super.getDefaultSerializer(type);
    } else if (type == Object.class || (!isOfJdk(type) && FieldsSerializer.suits(type))) {
      return new FieldsSerializer(type, opener, shared);
    } else if (!isOfJdk(type)) {
      return new JdkObjectSerializer();
    }
    Serializer own = super.getDefaultSerializer(type);
    boolean generic =
        own.getClass() == CollectionSerializer.class || own.getClass() == MapSerializer.class;
    return type.isRecord() || (generic && !PLAIN_CONTAINERS.contains(type))
        ? new JdkObjectSerializer()
        : own;
  }

  @Override
  @SuppressWarnings("rawtypes")
  protected Serializer newDefaultSerializer(Class type) {
    return StandInSerializer.of((Class<?>) type).orElseGet(JdkObjectSerializer::new);
  }

  @Override
  public <T> T newInstance(Class<T> type) {
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new Refused("holds a " + type.getName());
    }
  }

  @Override
  @SuppressWarnings("rawtypes")
  public boolean isClosure(Class type) {
    return false;
  }

  @Override
  @SuppressWarnings("rawtypes")
  public boolean isProxy(Class type) {
    return false;
  }
}
