package dev.bakeoff.core.internal.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A {@link Random} whose draws can be steered, and replayed with changes. Whatever a workload makes
 * of them is an input that it could have made by chance, so this works for inputs of any type.
 */
public final class SteeredRandom extends Random {
  private static final long serialVersionUID = 1;
  private static final long DOUBLES = 1L << 53;

  /** A workload that draws until it has something new would never end on simplest values. */
  private static final int MAX_DRAWS = 300_000;

  /** Chooses a value of a range, both ends included, given the one that chance gave. */
  public interface Chooser {
    long choose(List<Long> earlier, long low, long high, long byChance);
  }

  private final Random chance;
  private final transient Chooser chooser;
  private final transient List<Long> draws = new ArrayList<>();

  private static final Chooser BY_CHANCE = (earlier, low, high, byChance) -> byChance;

  public SteeredRandom(long seed, Chooser chooser) {
    this.chance = new Random(seed);
    this.chooser = chooser;
  }

  /** Draws what {@code new Random(seed)} would. Of very many draws it keeps only the first. */
  public static SteeredRandom plain(long seed) {
    return new SteeredRandom(seed, BY_CHANCE);
  }

  /**
   * Leans towards bounds, zeros and repeats: to some of them, and more or less, as the seed has it.
   */
  public static SteeredRandom steered(long seed) {
    var random = new SplittableRandom(seed);
    double share = new double[] {0.1, 0.4, 0.9}[random.nextInt(3)];
    int[] leanings = random.ints(1 + random.nextInt(3), 0, 7).toArray();
    return new SteeredRandom(
        seed,
        (earlier, low, high, byChance) -> {
          if (random.nextDouble() > share) {
            return byChance;
          }
          long value =
              switch (leanings[random.nextInt(leanings.length)]) {
                case 0 -> low;
                case 1 -> high;
                case 2 -> 0;
                case 3 -> random.nextInt(-2, 3);
                case 4 -> random.nextBoolean() ? low + random.nextInt(2) : high - random.nextInt(2);
                case 5 -> earlier.isEmpty() ? byChance : earlier.get(earlier.size() - 1);
                default ->
                    earlier.isEmpty() ? byChance : earlier.get(random.nextInt(earlier.size()));
              };
          return Math.max(low, Math.min(high, value));
        });
  }

  /** Draws these values as nearly as each range allows, and then the simplest. */
  static SteeredRandom replaying(List<Object> values) {
    return new SteeredRandom(
        0,
        (earlier, low, high, byChance) -> {
          if (earlier.size() > 2 * values.size() + 1_000) {
            throw new IllegalStateException("the workload does not end on these draws");
          }
          long value = earlier.size() < values.size() ? (Long) values.get(earlier.size()) : 0;
          return Math.max(low, Math.min(high, value));
        });
  }

  /** Draws these values as nearly as each range allows, and then by chance. */
  public static SteeredRandom continuing(List<Long> values, long seed) {
    return new SteeredRandom(
        seed,
        (earlier, low, high, byChance) ->
            earlier.size() < values.size()
                ? Math.max(low, Math.min(high, values.get(earlier.size())))
                : byChance);
  }

  public List<Long> draws() {
    return draws;
  }

  private long draw(long low, long high, long byChance) {
    if (draws.size() >= MAX_DRAWS && chooser.equals(BY_CHANCE)) {
      return byChance;
    } else if (draws.size() >= MAX_DRAWS) {
      throw new IllegalStateException("too many draws to keep");
    }
    long value = chooser.choose(draws, low, high, byChance);
    draws.add(value);
    return value;
  }

  @Override
  protected int next(int bits) {
    return bits == 32
        ? nextInt()
        : (int) draw(0, (1L << bits) - 1, chance.nextInt() >>> (32 - bits));
  }

  @Override
  public int nextInt() {
    return (int) draw(Integer.MIN_VALUE, Integer.MAX_VALUE, chance.nextInt());
  }

  @Override
  public int nextInt(int bound) {
    return (int) draw(0, bound - 1L, chance.nextInt(bound));
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) draw(origin, bound - 1L, chance.nextInt(origin, bound));
  }

  @Override
  public long nextLong() {
    return draw(Long.MIN_VALUE, Long.MAX_VALUE, chance.nextLong());
  }

  @Override
  public long nextLong(long bound) {
    return draw(0, bound - 1, chance.nextLong(bound));
  }

  @Override
  public long nextLong(long origin, long bound) {
    return draw(origin, bound - 1, chance.nextLong(origin, bound));
  }

  @Override
  public double nextDouble() {
    return (double) draw(0, DOUBLES - 1, (long) (chance.nextDouble() * (double) DOUBLES))
        / (double) DOUBLES;
  }

  // The JDK's bounded streams draw whole words, which would hide the bounds.

  @Override
  public IntStream ints(int origin, int bound) {
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  @Override
  public IntStream ints(long count, int origin, int bound) {
    return LongStream.range(0, count).mapToInt(i -> nextInt(origin, bound));
  }

  @Override
  public LongStream longs(long origin, long bound) {
    return LongStream.generate(() -> nextLong(origin, bound));
  }

  @Override
  public LongStream longs(long count, long origin, long bound) {
    return LongStream.range(0, count).map(i -> nextLong(origin, bound));
  }
}
