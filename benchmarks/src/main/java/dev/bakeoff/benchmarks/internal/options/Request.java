package dev.bakeoff.benchmarks.internal.options;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.plan.Metric;

/** All that the user asked for. The engine hands each part to the stage that needs it. */
public record Request(
    CodeOptions code,
    ProblemSelection problems,
    BenchmarkSelection benchmarks,
    CallOptions calls,
    CountOptions counts,
    RaceOptions race,
    ProfileOptions profile) {
  public Request {
    if (race.metric() == Metric.FIRST_CALL
        && (calls.mostThreads() > 1
            || !profile.profilers().isEmpty()
            || profile.why()
            || !race.minFork().isZero())) {
      throw new BadInputException(
          "--metric first-call times one call on one thread, so --threads, --min-fork, --why and --prof do not apply");
    }
  }

  public Request with(CodeOptions other) {
    return new Request(other, problems, benchmarks, calls, counts, race, profile);
  }

  /** An option that nothing heeds would leave the user believing that it had been. */
  public void refuseUnusedOptions(boolean anyProblem, boolean anySuite) {
    if (!anySuite && !benchmarks.isDefault()) {
      throw new BadInputException(
          "--include, --exclude, --param, --by and --size-param are for JMH benchmarks; a problem has --strategy, --workload and --size");
    }
    if (!anyProblem
        && !(problems.isDefault() && code.methods().isDefault() && calls.pool() == null)) {
      throw new BadInputException(
          "--strategy, --workload, --size, --input, --args, --ignore, --pool and --entry are for problems; JMH benchmarks have --include, --exclude and --param");
    }
    if (anySuite && !counts.isDefault()) {
      throw new BadInputException(
          "--worst is for problems and methods; the steps of JMH benchmarks are not counted");
    }
    if (anySuite && code.sweptProperty() != null) {
      throw new BadInputException(
          "--sweep is for methods and problems; for JMH benchmarks, use --param NAME=V,... --by NAME");
    }
    if (anySuite && !(calls.threads().isEmpty() && race.metric() == Metric.MEAN)) {
      throw new BadInputException(
          "--threads and --metric are for problems; JMH benchmarks keep their own @Threads and @BenchmarkMode");
    }
  }
}
