package dev.bakeoff.core.internal.values;

import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.StringWriter;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What can be read from the JDK's classes whose {@code equals} is missing or says too little. */
final class JdkMembers {
  private static final Map<Class<?>, List<Member>> KNOWN = new LinkedHashMap<>();

  static {
    add(Throwable.class, "message", Throwable::getMessage);
    add(Throwable.class, "cause", Throwable::getCause);
    add(IntSummaryStatistics.class, "count", IntSummaryStatistics::getCount);
    add(IntSummaryStatistics.class, "sum", IntSummaryStatistics::getSum);
    add(IntSummaryStatistics.class, "range", s -> new int[] {s.getMin(), s.getMax()});
    add(LongSummaryStatistics.class, "count", LongSummaryStatistics::getCount);
    add(LongSummaryStatistics.class, "sum", LongSummaryStatistics::getSum);
    add(LongSummaryStatistics.class, "range", s -> new long[] {s.getMin(), s.getMax()});
    add(DoubleSummaryStatistics.class, "count", DoubleSummaryStatistics::getCount);
    add(DoubleSummaryStatistics.class, "sum", DoubleSummaryStatistics::getSum);
    add(DoubleSummaryStatistics.class, "range", s -> new double[] {s.getMin(), s.getMax()});
    add(OptionalDouble.class, "value", o -> o.isPresent() ? o.getAsDouble() : null);
    add(AtomicBoolean.class, "value", AtomicBoolean::get);
    add(AtomicInteger.class, "value", AtomicInteger::get);
    add(AtomicLong.class, "value", AtomicLong::get);
    add(LongAdder.class, "value", LongAdder::sum);
    add(DoubleAdder.class, "value", DoubleAdder::sum);
    add(
        AtomicIntegerArray.class,
        "values",
        a -> IntStream.range(0, a.length()).map(a::get).toArray());
    add(
        AtomicLongArray.class,
        "values",
        a -> IntStream.range(0, a.length()).mapToLong(a::get).toArray());
    add(
        AtomicReferenceArray.class,
        "values",
        a -> IntStream.range(0, a.length()).mapToObj(a::get).toArray());
    add(StringJoiner.class, "text", StringJoiner::toString);
    add(StringWriter.class, "text", StringWriter::toString);
    add(CharArrayWriter.class, "text", CharArrayWriter::toString);
    add(ByteArrayOutputStream.class, "bytes", ByteArrayOutputStream::toByteArray);
    add(Pattern.class, "pattern", Pattern::pattern);
    add(Pattern.class, "flags", Pattern::flags);
    addBuffer(ByteBuffer.class, byte.class, ByteBuffer::get);
    addBuffer(ShortBuffer.class, short.class, ShortBuffer::get);
    addBuffer(IntBuffer.class, int.class, IntBuffer::get);
    addBuffer(LongBuffer.class, long.class, LongBuffer::get);
    addBuffer(FloatBuffer.class, float.class, FloatBuffer::get);
    addBuffer(DoubleBuffer.class, double.class, DoubleBuffer::get);
  }

  private JdkMembers() {}

  /** The known class that this one is or extends. */
  static Optional<Class<?>> base(Class<?> type) {
    return KNOWN.keySet().stream().filter(known -> known.isAssignableFrom(type)).findFirst();
  }

  static List<Member> of(Class<?> type) {
    return base(type).map(KNOWN::get).orElse(List.of());
  }

  private static <T> void add(Class<T> type, String name, Function<T, @Nullable Object> read) {
    add(type, name, read, null);
  }

  private static <T> void add(
      Class<T> type, String name, Function<T, @Nullable Object> read, @Nullable String caveat) {
    KNOWN
        .computeIfAbsent(type, t -> new ArrayList<>())
        .add(Member.of(name, owner -> read.apply(type.cast(owner)), caveat));
  }

  /**
   * Besides what remains, reads what lies before the limit of a buffer with nothing remaining.
   * Otherwise all buffers that were filled and not flipped would be equal.
   */
  private static <B extends Buffer> void addBuffer(
      Class<B> type, Class<?> element, BiFunction<B, Integer, Object> get) {
    BiFunction<B, Boolean, Object> copy =
        (buffer, remaining) -> {
          int from = remaining ? buffer.position() : 0;
          int to = remaining || !buffer.hasRemaining() ? buffer.limit() : 0;
          Object array = java.lang.reflect.Array.newInstance(element, to - from);
          for (int i = from; i < to; i++) {
            java.lang.reflect.Array.set(array, i - from, get.apply(buffer, i));
          }
          return array;
        };
    add(type, "remaining", buffer -> copy.apply(buffer, true));
    add(
        type,
        "behind",
        buffer -> copy.apply(buffer, false),
        "nothing remains in these buffers, so what lies before their limits was compared, and .equivalence can say otherwise");
  }
}
