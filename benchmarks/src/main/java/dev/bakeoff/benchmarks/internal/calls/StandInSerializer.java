package dev.bakeoff.benchmarks.internal.calls;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.function.Function;

/** Takes a JDK object that is not Serializable by way of a value that holds the same. */
final class StandInSerializer<T, S> extends Serializer<T> {
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Bytes(
      byte[] all, int position, int limit, boolean direct, boolean readOnly, boolean bigEndian) {
    static Bytes of(ByteBuffer buffer) {
      byte[] all = new byte[buffer.capacity()];
      buffer.duplicate().clear().get(all);
      return new Bytes(
          all,
          buffer.position(),
          buffer.limit(),
          buffer.isDirect(),
          buffer.isReadOnly(),
          buffer.order() == ByteOrder.BIG_ENDIAN);
    }

    ByteBuffer buffer() {
      ByteBuffer buffer =
          direct ? ByteBuffer.allocateDirect(all.length).put(all) : ByteBuffer.wrap(all);
      return (readOnly ? buffer.asReadOnlyBuffer() : buffer)
          .limit(limit)
          .position(position)
          .order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }
  }

  private final Function<T, S> toStandIn;
  private final Function<S, T> fromStandIn;

  private StandInSerializer(Function<T, S> toStandIn, Function<S, T> fromStandIn) {
    this.toStandIn = toStandIn;
    this.fromStandIn = fromStandIn;
  }

  /** Nothing for a class that has none. */
  static Optional<Serializer<?>> of(Class<?> type) {
    if (ByteBuffer.class.isAssignableFrom(type)) {
      return Optional.of(new StandInSerializer<>(Bytes::of, Bytes::buffer));
    } else if (type == StringWriter.class) {
      return Optional.of(
          new StandInSerializer<StringWriter, String>(
              StringWriter::toString, text -> new StringWriter().append(text)));
    } else if (type == ByteArrayOutputStream.class) {
      return Optional.of(
          new StandInSerializer<ByteArrayOutputStream, byte[]>(
              ByteArrayOutputStream::toByteArray,
              bytes -> {
                var out = new ByteArrayOutputStream();
                out.writeBytes(bytes);
                return out;
              }));
    }
    return Optional.empty();
  }

  @Override
  public T copy(Kryo kryo, T original) {
    return fromStandIn.apply(toStandIn.apply(original));
  }

  @Override
  public void write(Kryo kryo, Output out, T object) {
    kryo.writeClassAndObject(out, toStandIn.apply(object));
  }

  @Override
  @SuppressWarnings("unchecked")
  public T read(Kryo kryo, Input in, Class<? extends T> type) {
    return fromStandIn.apply((S) kryo.readClassAndObject(in));
  }
}
