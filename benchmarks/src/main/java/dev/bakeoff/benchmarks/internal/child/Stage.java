package dev.bakeoff.benchmarks.internal.child;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.PreparedStrategy;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.Entrant;
import dev.bakeoff.core.internal.check.Watch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A strategy and its pool of inputs, ready to be timed. */
final class Stage {
  /** Names the file that holds the job, in a JVM that JMH forked for a profiler. */
  static final String JOB_PROPERTY = "bakeoff.job";

  private static @Nullable Stage current;

  final PreparedStrategy<Object, Object, Object> solver;
  final Object[] inputs;
  final Object[] prepared;

  private Stage(Job.Measure job, Runnable beat) throws Exception {
    Definition problem = Providers.load(job.provider(), new Watch());
    Entrant entrant = entrant(problem, job.strategy());
    inputs = new Object[job.inputs()];
    prepared = new Object[job.inputs()];
    List<?> records = job.set().file() == null ? null : new ArrayList<>(job.set().read(problem));
    for (int i = 0; i < inputs.length; i++) {
      int index = (job.offset() + i) % inputs.length;
      inputs[i] =
          records == null
              ? job.set().generate(problem, job.seed(), index)
              : records.get(job.records().get(index));
      if (entrant.listing().prepared()) {
        prepared[i] = entrant.prepare().solve(problem.handOut(inputs[i]));
      }
      beat.run();
    }
    PreparedStrategy<Object, Object, Object> plain = entrant.solver();
    UnaryOperator<Object> copy = problem.copy();
    solver = copy == null ? plain : (table, input) -> plain.solve(table, copy.apply(input));
  }

  static void set(Job.Measure job, Runnable beat) throws Exception {
    current = new Stage(job, beat);
    // Packs the pool together and into the old generation, where it stays out of the timings.
    System.gc();
  }

  static Stage get() throws Exception {
    if (current == null) {
      String job = Files.readString(Path.of(System.getProperty(JOB_PROPERTY)));
      set(Wire.decode(job, Job.Measure.class), () -> {});
    }
    return requireNonNull(current);
  }

  static Entrant entrant(Definition problem, Job.@Nullable Source source) throws Exception {
    if (source == null) {
      return Entrant.of("baseline", input -> input);
    }
    return source.classes() == null
        ? problem.entrant(source.name())
        : Entrant.of(source.name(), new EntryClass(source.classes()).strategy());
  }
}
