package dev.bakeoff.core.internal.mutation;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Numbers and characters at which code tends to break, and simpler values for shrinking them. */
public final class EdgeValues {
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

  /** Separators, signs and controls, and the neighbours of digits and letters. */
  private static final String ASCII = " \t\n\r,.;:/\\\"'-+_$*%&<=09@AZ[`az{\0\u000b\f\u001f\u007f";

  /** The limits of each length in UTF-8; odd spaces, cases and digits; half a surrogate pair. */
  private static final String BEYOND_ASCII =
      "\u0080\u00a0\u00df\u00e9\u00ff\u0100\u0130\u0131\u03a3\u0663\u07ff\u0800\u2003\u2028\u212a\u4e2d\ud800\udc00\ue000\ufeff\uffff";

  private static final int[] WIDE = {0x1F600, 0x1F601, 0x10400, 0x10FFFF};

  /** Its hash code is the one int that has no absolute value. */
  static final String LOWEST_HASH = "polygenelubricants";

  private EdgeValues() {}

  static boolean isNumber(@Nullable Object value) {
    return isWhole(value) || isReal(value);
  }

  public static boolean isWhole(@Nullable Object value) {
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
    if (like instanceof BigDecimal decimal && random.nextBoolean()) {
      var digits = (BigInteger) edgeLike(decimal.unscaledValue(), random);
      return new BigDecimal(
          digits, random.nextBoolean() ? decimal.scale() : random.nextInt(-3, 21));
    } else if (like instanceof BigInteger && random.nextInt(4) == 0) {
      return new BigInteger(digits(random))
          .multiply(BigInteger.valueOf(random.nextBoolean() ? 1 : -1));
    }
    return isReal(like)
        ? realEdge(like, random)
        : whole(like, wholeEdge(like.longValue(), bits(like), random));
  }

  private static Number realEdge(Number like, Random random) {
    double sign = random.nextBoolean() ? 1 : -1;
    int range = like instanceof Float ? 45 : 324;
    double edge =
        switch (random.nextInt(10)) {
          case 0 -> -like.doubleValue();
          case 1, 2 ->
              (double) wholeEdge(0, Long.SIZE, random) + (random.nextBoolean() ? 0 : sign / 2);
          case 3 ->
              sign
                  * Math.pow(
                      10,
                      random.nextBoolean()
                          ? random.nextInt(-25, 25)
                          : random.nextInt(-range, range));
          case 4 -> sign * Math.scalb(1 + random.nextDouble(), random.nextInt(-70, 70));
          default -> REAL[random.nextInt(REAL.length)];
        };
    if (Math.abs(edge) == Double.MAX_VALUE && like instanceof Float) {
      return Math.copySign(Float.MAX_VALUE, (float) edge);
    }
    return Math.abs(edge) < Float.MAX_VALUE && random.nextInt(5) == 0
        ? adjacent(like, edge, sign)
        : real(like, edge);
  }

  private static long wholeEdge(long like, int bits, Random random) {
    long max = Long.MAX_VALUE >> (Long.SIZE - bits);
    long sign = random.nextInt(3) == 0 ? -1 : 1;
    long value =
        switch (random.nextInt(12)) {
          case 0, 1 -> max - random.nextInt(3) / 2;
          case 2, 3 -> -max - 1 + random.nextInt(3) / 2;
          case 4 -> -like;
          case 5 -> random.nextLong() >> (Long.SIZE - 1 - random.nextInt(bits));
          case 6, 7 ->
              sign * (1L << random.nextInt(bits - 1))
                  + (random.nextBoolean() ? 0 : random.nextInt(-1, 2));
          case 8 ->
              sign * (long) Math.pow(10, random.nextInt(bits * 3 / 10)) + random.nextInt(-1, 2);
          default -> WHOLE[random.nextInt(WHOLE.length)];
        };
    return Math.max(-max - 1, Math.min(max, value));
  }

  static int bits(Number whole) {
    return whole instanceof Byte
        ? 8
        : whole instanceof Short ? 16 : whole instanceof Integer ? 32 : 64;
  }

  /** The very next number of this type, above or below, where rounding goes wrong. */
  static Number adjacent(Number like, double value, double sign) {
    double towards = sign * Double.POSITIVE_INFINITY;
    return real(
        like,
        like instanceof Float
            ? Math.nextAfter((float) value, towards)
            : Math.nextAfter(value, towards));
  }

  public static Number whole(Number like, long value) {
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
    String kind = random.nextInt(3) == 0 ? BEYOND_ASCII : ASCII;
    return mayBeWide && random.nextInt(6) == 0
        ? supplementaryCharacter(random)
        : kind.charAt(random.nextInt(kind.length()));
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
        switch (random.nextInt(6)) {
          case 0 -> BigInteger.ZERO;
          case 4 -> BigInteger.valueOf(random.nextInt(100));
          case 5 -> new BigInteger(1 + random.nextInt(80), random);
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
