package dev.bakeoff.benchmarks.internal.schedule;

import dev.bakeoff.core.internal.run.ForkTiming;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways in which a machine disturbs timings. Each gives the log of a factor for the next fork. */
enum Noise {
  LOGNORMAL {
    @Override
    Source start(Random random) {
      return place -> 0.05 * random.nextGaussian();
    }
  },
  /** A steady slowing, and a level that wanders. */
  DRIFT {
    @Override
    Source start(Random random) {
      double[] level = {0};
      return place -> {
        level[0] += 0.004 + 0.02 * random.nextGaussian();
        return level[0] + 0.04 * random.nextGaussian();
      };
    }
  },
  /** One fork in twenty is 1.5 to 3 times too slow. */
  OUTLIERS {
    @Override
    Source start(Random random) {
      return place ->
          0.05 * random.nextGaussian()
              + (random.nextInt(20) == 0 ? Math.log(1.5 + 1.5 * random.nextDouble()) : 0);
    }
  },
  /** Two subjects, or one of two, are ten times as noisy as the rest. */
  UNEQUAL_VARIANCES {
    @Override
    Source start(Random random) {
      return place -> (place == 0 || place == 2 ? 0.2 : 0.02) * random.nextGaussian();
    }
  },
  /** 240 real forks, replayed in their order from a random start. */
  RECORDED {
    @Override
    Source start(Random random) {
      double[] residuals = Recording.RESIDUALS;
      int[] next = {random.nextInt(residuals.length)};
      return place -> residuals[next[0]++ % residuals.length];
    }
  },
  /** Real turns with their probes: each round gets the forks of one recorded round. */
  RECORDED_TURNS {
    @Override
    Source start(Random random) {
      return new Source() {
        private final Set<Integer> served = new HashSet<>();
        private int round = random.nextInt(RecordedTurns.ROUNDS.size());
        private int from;

        @Override
        public double next(int place) {
          return 0.01 * random.nextGaussian();
        }

        @Override
        public List<ForkTiming.Iteration> turns(int place, double nanos) {
          if (!served.add(place)) {
            served.retainAll(Set.of(place));
            round = random.nextInt(RecordedTurns.ROUNDS.size());
            from = random.nextInt(36);
          }
          // The two JVMs of a recorded round lie side by side in the list, and either may come
          // first.
          List<ForkTiming.Iteration> all = RecordedTurns.ROUNDS.get(round ^ (served.size() % 2));
          double luck = nanos * Math.exp(next(place));
          // They took turns, one after the other.
          return IntStream.range(from, from + 24)
              .mapToObj(
                  i -> {
                    ForkTiming.Iteration t = all.get(i);
                    var turn =
                        new ForkTiming.Turn(
                            16 * i + (place + i) % 16, t.turn().before(), t.turn().after(), 0);
                    return new ForkTiming.Iteration(luck * t.nanos(), t.calls(), turn);
                  })
              .toList();
        }
      };
    }
  },
  /** In one fork of eight, the JIT compiler does a quarter better. */
  LOTTERY {
    @Override
    Source start(Random random) {
      return place -> 0.015 * random.nextGaussian() - (random.nextInt(8) == 0 ? 0.3 : 0);
    }
  };

  private static final Path RECORDING = Path.of("src/test/resources/fork-timings.txt");

  interface Source {
    double next(int place);

    default List<ForkTiming.Iteration> turns(int place, double nanos) {
      return List.of(new ForkTiming.Iteration(nanos * Math.exp(next(place)), 1, null));
    }
  }

  abstract Source start(Random random);

  /**
   * The turns that filled a HashSet, by round and JVM, each with its time as a share of the mean.
   */
  private static final class RecordedTurns {
    static final List<List<ForkTiming.Iteration>> ROUNDS = read();

    private static List<List<ForkTiming.Iteration>> read() {
      try (Stream<String> lines = Files.lines(RECORDING.resolveSibling("turn-timings.tsv"))) {
        List<String[]> turns =
            lines
                .skip(1)
                .map(line -> line.split("\t"))
                .filter(f -> f[1].startsWith("hash"))
                .toList();
        ToDoubleFunction<String[]> nanos = f -> Double.parseDouble(f[3]) / Double.parseDouble(f[4]);
        double mean = turns.stream().mapToDouble(nanos).average().orElseThrow();
        Function<String[], ForkTiming.Iteration> turn =
            f ->
                new ForkTiming.Iteration(
                    nanos.applyAsDouble(f) / mean,
                    Long.parseLong(f[4]),
                    new ForkTiming.Turn(0, Long.parseLong(f[5]), Long.parseLong(f[6]), 0));
        return List.copyOf(
            turns.stream()
                .collect(
                    Collectors.groupingBy(
                        f -> f[0] + " " + f[1],
                        TreeMap::new,
                        Collectors.mapping(turn, Collectors.toList())))
                .values());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static final class Recording {
    static final double[] RESIDUALS = read();

    private static double[] read() {
      try (Stream<String> lines = Files.lines(RECORDING)) {
        List<String[]> forks =
            lines.filter(l -> !l.startsWith("#")).map(l -> l.split(" ")).toList();
        Map<String, Double> typical =
            forks.stream()
                .collect(
                    Collectors.groupingBy(f -> f[1], Collectors.averagingDouble(Recording::log)));
        return forks.stream().mapToDouble(f -> log(f) - typical.get(f[1])).toArray();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** Past three fields of labels and four iterations of warm-up. */
    private static double log(String[] fork) {
      return Math.log(
          Stream.of(fork).skip(7).mapToDouble(Double::parseDouble).average().orElseThrow());
    }
  }
}
