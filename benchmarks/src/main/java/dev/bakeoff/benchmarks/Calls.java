package dev.bakeoff.benchmarks;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.calls.AnswerSink;
import dev.bakeoff.benchmarks.internal.calls.CallReader;
import dev.bakeoff.benchmarks.internal.calls.ValueSerializer;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.internal.values.DeepEquality;
import dev.bakeoff.core.internal.values.ValueKind;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.Collection;
import java.util.Collections;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What a problem needs whose input is one call of a method, held in a record. {@code bakeoff new
 * NAME --from METHOD...} writes such a problem.
 */
public final class Calls {
  private static final @Nullable Blackhole SINK = AnswerSink.blackhole();

  /** A class of its own, so that only a problem that copies loads Kryo. */
  private static final class Copier {
    static final ThreadLocal<ValueSerializer> OF_THREAD =
        ThreadLocal.withInitial(
            () -> new ValueSerializer(ClassLoader.getSystemClassLoader(), type -> {}));

    static <T> T copy(T value) {
      return OF_THREAD.get().copy(value);
    }
  }

  private Calls() {}

  /**
   * A deep copy. It shares what cannot be taken apart, such as a lambda or a stream, and the
   * constants of the classes that it meets.
   */
  public static <T> T copy(T value) {
    return Copier.copy(value);
  }

  /** Reads a file of {@code bakeoff record}, or one with a JSON array of arguments on each line. */
  public static <T extends Record> Problem.Reader<T> reader(Class<T> call) {
    return file -> new CallReader<>(call, null).read(file);
  }

  /**
   * The same for a record whose first component is the receiver.
   *
   * @param receiver makes one for a call that the file has without
   */
  public static <T extends Record> Problem.Reader<T> reader(Class<T> call, Callable<?> receiver) {
    return file -> new CallReader<>(call, receiver).read(file);
  }

  /**
   * A method, whatever its visibility. Each reference type of the handle is {@code Object}. Held in
   * a static final field, it is compiled as a plain call is.
   *
   * @param descriptor as in a class file, such as {@code ([IC)V}
   */
  public static MethodHandle handle(Class<?> owner, String name, String descriptor) {
    try {
      Class<?>[] parameters =
          MethodType.fromMethodDescriptorString(descriptor, null).parameterArray();
      MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
      MethodHandle handle = lookup.unreflect(owner.getDeclaredMethod(name, parameters));
      return handle.asFixedArity().asType(handle.type().erase());
    } catch (ReflectiveOperationException e) {
      throw new BadInputException(
          owner.getName() + "::" + name + " cannot be called: " + e.getMessage());
    }
  }

  /** A class that the problem's source cannot see. */
  public static Class<?> classNamed(String name) {
    try {
      return Class.forName(name, false, ClassLoader.getSystemClassLoader());
    } catch (ClassNotFoundException e) {
      throw new BadInputException("there is no class " + name + " on the class path");
    }
  }

  /** An instance from the constructor without arguments, whatever its visibility. */
  public static <T> T create(Class<T> type) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException e) {
      throw new BadInputException(
          "%s has no constructor without arguments, so its calls must come with their receiver: from 'bakeoff record', or from --args"
              .formatted(type.getName()));
    } catch (ReflectiveOperationException e) {
      throw new BadInputException(
          "new "
              + type.getName()
              + "() threw "
              + ValuePrinter.showThrown(requireNonNullElse(e.getCause(), e)));
    }
  }

  /** What a call through a handle threw, for a strategy to throw as it is. */
  public static Exception asException(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof Exception exception ? exception : new Exception(thrown);
  }

  /** Whether two arrays or collections hold the same, in any order. */
  public static boolean sameInAnyOrder(@Nullable Object expected, @Nullable Object actual) {
    return DeepEquality.same(asBag(expected, 1), asBag(actual, 1));
  }

  /** The same, where the order of those within them does not count either. */
  public static boolean sameInAnyInnerOrder(@Nullable Object expected, @Nullable Object actual) {
    return DeepEquality.same(asBag(expected, 2), asBag(actual, 2));
  }

  private static @Nullable Object asBag(@Nullable Object value, int depth) {
    return depth > 0
            && (value instanceof Collection || (value != null && value.getClass().isArray()))
        ? Collections.unmodifiableCollection(
            ValueKind.parts(value).stream().map(part -> asBag(part, depth - 1)).toList())
        : value;
  }

  /** Boxes an answer for the cross-check. A timed fork consumes it as it is, and gets null. */
  public static @Nullable Integer unboxed(int answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Long unboxed(long answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Double unboxed(double answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Float unboxed(float answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Short unboxed(short answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Byte unboxed(byte answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Character unboxed(char answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }

  /** As {@link #unboxed(int)}. */
  public static @Nullable Boolean unboxed(boolean answer) {
    if (SINK == null) {
      return answer;
    }
    SINK.consume(answer);
    return null;
  }
}
