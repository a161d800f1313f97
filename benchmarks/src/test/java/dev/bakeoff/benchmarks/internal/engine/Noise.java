package dev.bakeoff.benchmarks.internal.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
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
  };

  private static final Path RECORDING = Path.of("src/test/resources/fork-timings.txt");

  interface Source {
    double next(int place);
  }

  abstract Source start(Random random);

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
