package dev.bakeoff.benchmarks.internal.calls;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.bakeoff.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/**
 * Takes an object whose fields the JDK keeps closed through Java serialization. What it holds is
 * handed back to Kryo, so that need not be Serializable, and stays one with its other uses.
 */
final class JdkObjectSerializer extends Serializer<Object> {
  private record Part(int index) implements Serializable {}

  /**
   * What cannot be taken apart, such as a lambda or a Path, is shared by its copies, unless a call
   * would use it up.
   */
  @Override
  public Object copy(Kryo kryo, Object original) {
    List<Object> parts = new ArrayList<>();
    try {
      byte[] shell = takeApart(kryo, original, parts);
      return putTogether(kryo, shell, parts.stream().map(kryo::copy).toList());
    } catch (ValueSerializer.Refused e) {
      if (Stream.of(
              InputStream.class,
              java.io.Reader.class,
              Iterator.class,
              BaseStream.class,
              java.nio.Buffer.class)
          .anyMatch(kind -> kind.isInstance(original))) {
        throw new BadInputException(
            "a call uses up its %s, which cannot be copied for the next. Compare static methods that make it from its data"
                .formatted(original.getClass().getName()));
      }
      return original;
    }
  }

  @Override
  public void write(Kryo kryo, Output out, Object object) {
    List<Object> parts = new ArrayList<>();
    kryo.writeObject(out, takeApart(kryo, object, parts));
    kryo.writeObject(out, parts);
  }

  @Override
  public Object read(Kryo kryo, Input in, Class<?> type) {
    return putTogether(
        kryo, kryo.readObject(in, byte[].class), kryo.readObject(in, ArrayList.class));
  }

  private static byte[] takeApart(Kryo kryo, Object whole, List<Object> parts) {
    var bytes = new ByteArrayOutputStream();
    try (var out =
        new ObjectOutputStream(bytes) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected Object replaceObject(Object object) {
            if (object.getClass().isArray()
                || kryo.getSerializer(object.getClass()) instanceof JdkObjectSerializer) {
              return object;
            }
            parts.add(object);
            return new Part(parts.size() - 1);
          }
        }) {
      out.writeObject(whole);
    } catch (IOException e) {
      String name =
          e instanceof NotSerializableException ? e.getMessage() : whole.getClass().getName();
      throw new ValueSerializer.Refused(
          "holds a " + (String.valueOf(name).contains("$$Lambda") ? "lambda" : name));
    }
    return bytes.toByteArray();
  }

  private static Object putTogether(Kryo kryo, byte[] shell, List<?> parts) {
    try (var in =
        new ObjectInputStream(new ByteArrayInputStream(shell)) {
          {
            enableResolveObject(true);
          }

          @Override
          protected Class<?> resolveClass(ObjectStreamClass type) throws ClassNotFoundException {
            return Class.forName(type.getName(), false, kryo.getClassLoader());
          }

          @Override
          protected Object resolveObject(Object object) {
            return object instanceof Part part ? parts.get(part.index) : object;
          }
        }) {
      return in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new ValueSerializer.Refused("holds what this build cannot read: " + e);
    }
  }
}
