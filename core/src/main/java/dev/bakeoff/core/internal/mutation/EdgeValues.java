package dev.bakeoff.core.internal.mutation;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Numbers and characters at which code tends to break, and simpler values for shrinking them. */
final class EdgeValues {
  private static final long[] WHOLE = {
    0,
    0,
    1,
    -1,
    -1,
    2,
    -2,
    127,
    128,
    -128,
    -129,
    255,
    256,
    1_000,
    32_767,
    32_768,
    46_341,
    65_535,
    65_536,
    1 << 24 | 1,
    1 << 30,
    1_000_000_000,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    1L << 31,
    3_037_000_500L,
    1L << 32,
    (1L << 53) + 1,
    1L << 62
  };

  private static final double[] REAL = {
    0,
    -0.0,
    1,
    -1,
    0.5,
    -0.5,
    0.1,
    2.5,
    -2.5,
    0.49999999999999994,
    1e-9,
    1e9,
    1e16,
    -1e16,
    1e200,
    Double.NaN,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.MAX_VALUE,
    -Double.MAX_VALUE,
    Double.MIN_VALUE
  };

  /**
   * Separators; signs; the neighbours of digits and letters; odd cases, spaces and digits; and
   * beyond 16 bits.
   */
  private static final int[] CHARACTERS =
      " \t\n\r,.;:/\\\"'-+_$*%&<=09@AZ[`az{\0\u001f\u007f\u0080\u00a0\u00df\u00e9\u00ff\u0100\u0130\u0131\u0663\u07ff\u0800\u2003\u4e2d\uffff"
          .chars()
          .toArray();

  private static final int[] WIDE = {0x1F600, 0x1F601, 0x10400, 0x10FFFF};

  /** Its hash code is the one int that has no absolute value. */
  static final String LOWEST_HASH = "polygenelubricants";

  private EdgeValues() {}

  static boolean isNumber(@Nullable Object value) {
    return isWhole(value) || isReal(value);
  }

  static boolean isWhole(@Nullable Object value) {
    return value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte
        || value instanceof BigInteger;
  }

  static boolean isReal(@Nullable Object value) {
    return value instanceof Double || value instanceof Float || value instanceof BigDecimal;
  }

  /** An edge value of the same type as this number. */
  static Number edgeLike(Number like, Random random) {
    if (isReal(like)) {
      double edge = REAL[random.nextInt(REAL.length)];
      if (Double.isFinite(edge) && Math.abs(edge) < 1e17 && random.nextInt(5) == 0) {
        return adjacent(like, edge, random.nextBoolean() ? Double.MAX_VALUE : -Double.MAX_VALUE);
      }
      boolean extreme = Math.abs(edge) == Double.MAX_VALUE && like instanceof Float;
      return real(
          like,
          random.nextInt(5) == 0
              ? -like.doubleValue()
              : extreme ? Math.signum(edge) * Float.MAX_VALUE : edge);
    }
    int bits =
        like instanceof Byte ? 8 : like instanceof Short ? 16 : like instanceof Integer ? 32 : 64;
    long max = Long.MAX_VALUE >> (64 - bits);
    long value =
        switch (random.nextInt(10)) {
          case 0, 1 -> max - random.nextInt(3) / 2;
          case 2, 3 -> -max - 1 + random.nextInt(3) / 2;
          case 4 -> -like.longValue();
          case 5 -> random.nextLong() >> (64 - 1 - random.nextInt(bits));
          case 6 ->
              (long)
                      Math.pow(
                          random.nextBoolean() ? 2 : 10,
                          random.nextInt(bits * 3 / 10 + 1) * (random.nextBoolean() ? 1 : 3))
                  + random.nextInt(-1, 2);
          default -> WHOLE[random.nextInt(WHOLE.length)];
        };
    return whole(like, Math.max(-max - 1, Math.min(max, value)));
  }

  /** The very next number of this type, where rounding goes wrong. */
  private static Number adjacent(Number like, double edge, double towards) {
    return real(
        like,
        like instanceof Float
            ? Math.nextAfter((float) edge, towards)
            : Math.nextAfter(edge, towards));
  }

  static Number whole(Number like, long value) {
    if (like instanceof Integer) {
      return (int) value;
    } else if (like instanceof Short) {
      return (short) value;
    } else if (like instanceof Byte) {
      return (byte) value;
    }
    return like instanceof BigInteger ? BigInteger.valueOf(value) : (Number) value;
  }

  static Number real(Number like, double value) {
    if (like instanceof Float) {
      return (float) value;
    }
    return like instanceof BigDecimal
        ? (Double.isFinite(value) ? BigDecimal.valueOf(value) : like)
        : (Number) value;
  }

  /** A code point; one beyond 16 bits only if that may be. */
  static int character(Random random, boolean mayBeWide) {
    return mayBeWide && random.nextInt(6) == 0
        ? supplementaryCharacter(random)
        : CHARACTERS[random.nextInt(CHARACTERS.length)];
  }

  static int supplementaryCharacter(Random random) {
    return WIDE[random.nextInt(WIDE.length)];
  }

  /** Numbers from the target up to this one, which is left out: those nearest the target first. */
  static long[] towards(long target, long value) {
    // The distance may need all 64 bits.
    long distance = value > target ? value - target : target - value;
    long sign = Long.compare(value, target);
    return LongStream.of(
            0,
            1,
            2,
            distance >>> 10,
            distance >>> 1,
            Long.highestOneBit(distance),
            distance - (distance >>> 3),
            distance - (distance >>> 8),
            distance - 1)
        .filter(less -> Long.compareUnsigned(less, distance) < 0)
        .distinct()
        .map(less -> target + sign * less)
        .toArray();
  }

  /** Values of the type of this one, from the simplest up to it. */
  static List<Object> simpler(@Nullable Object value, Object simplest) {
    if (value == null || value.equals(simplest) || value.getClass() != simplest.getClass()) {
      return List.of();
    } else if (value instanceof Number n && isWhole(n) && simplest instanceof Number target) {
      return LongStream.of(towards(target.longValue(), n.longValue()))
          .<Object>mapToObj(v -> whole(n, v))
          .toList();
    } else if (value instanceof Number n && isReal(n)) {
      List<Object> plain =
          List.of(simplest, real(n, 1), real(n, -1), real(n, Math.rint(n.doubleValue())));
      return plain.subList(0, plain.contains(n) ? plain.indexOf(n) : plain.size());
    }
    return List.of(simplest);
  }

  /** The digits of a number at or just past the limits of the types that text is parsed into. */
  static String digits(Random random) {
    BigInteger edge =
        switch (random.nextInt(4)) {
          case 0 -> BigInteger.ZERO;
          case 1 -> BigInteger.TEN.pow(random.nextInt(25));
          default ->
              BigInteger.ONE
                  .shiftLeft(new int[] {7, 8, 15, 16, 24, 31, 32, 53, 63, 64}[random.nextInt(10)])
                  .multiply(
                      BigInteger.valueOf(random.nextInt(4) == 0 ? 1 + random.nextInt(10) : 1));
        };
    return "0".repeat(random.nextInt(6) == 0 ? 1 << random.nextInt(5) : 0)
        + edge.add(BigInteger.valueOf(random.nextInt(-1, 2))).abs();
  }
}
