package dev.bakeoff.core.internal.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.Words;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one ranking: a workload at a size, or the records of a file.
 *
 * @param workload the workload's name, or the file's
 * @param size null for a file or a workload without sizes
 * @param file an absolute path
 */
public record InputSet(String workload, @Nullable Integer size, @Nullable String file)
    implements Serializable {

  /** The input at this place in the workload's sequence: the same in every JVM. */
  public Object generate(Definition problem, long seed, int index) throws Exception {
    int n = requireNonNullElse(size, 0);
    long mixed = scramble(scramble(scramble(seed + workload.hashCode()) + n) + index);
    return problem.workload(workload).workload().generate(n, new Random(mixed));
  }

  public List<?> read(Definition problem) throws Exception {
    return requireNonNull(problem.reader()).read(Path.of(requireNonNull(file)));
  }

  /** Neighbouring seeds give a {@link Random} nearly the same first draw. */
  private static long scramble(long seed) {
    return new SplittableRandom(seed).nextLong();
  }

  @Override
  public String toString() {
    if (file != null) {
      return workload;
    }
    return "workload " + workload + (size == null ? "" : " at size " + Words.count(size));
  }
}
