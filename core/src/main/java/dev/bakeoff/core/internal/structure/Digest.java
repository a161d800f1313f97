package dev.bakeoff.core.internal.structure;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A hash of a value that is the same in another JVM and for another build of its class, which
 * {@code hashCode} need not be.
 */
public final class Digest {
  private static final int MAX_DEPTH = 200;

  private final Set<Object> path = Collections.newSetFromMap(new IdentityHashMap<>());

  private Digest() {}

  public static long of(@Nullable Object value) {
    return new Digest().digest(value);
  }

  private long digest(@Nullable Object value) {
    Shape shape = Shape.of(value);
    if (value == null || shape == Shape.OPAQUE || Equality.isZero(value)) {
      return 1;
    }
    if (value instanceof Enum<?> constant) {
      return mix(constant.name().hashCode());
    }
    if (shape == Shape.PRIMITIVES && !(value instanceof double[] || value instanceof float[])) {
      return mix(Arrays.deepHashCode(new Object[] {value}));
    }
    if (shape == Shape.TEXT || (shape == Shape.VALUE && Printer.printsItself(value))) {
      return mix(String.valueOf(value).hashCode());
    }
    if (path.size() >= MAX_DEPTH || !path.add(value)) {
      return 2;
    }
    long digest = 3;
    for (Object part : shape == Shape.VALUE ? Shape.fieldValues(value) : Shape.parts(value)) {
      digest = shape == Shape.BAG ? digest + mix(digest(part)) : mix(digest) + digest(part);
    }
    path.remove(value);
    return digest;
  }

  private static long mix(long value) {
    return new SplittableRandom(value).nextLong();
  }
}
