package dev.bakeoff.benchmarks.internal.child.check;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.problem.EntryLoader;
import dev.bakeoff.benchmarks.internal.child.problem.ProblemProviders;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.CrossCheck;
import dev.bakeoff.core.internal.check.FreshJvmRetry;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.builds.LocalSide;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.check.threads.ThreadCheck;
import dev.bakeoff.core.internal.count.StepCounter;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.results.Reason;
import java.io.IOException;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the cross-check in a child JVM and passes on what it finds. */
public final class CheckDriver implements CrossCheck.Host {
  private final Wire wire;
  private @Nullable RetainedSizeMeter sizeMeter;
  private @Nullable StateHasher stateHasher;

  private CheckDriver(Wire wire) {
    this.wire = wire;
  }

  public static Event check(Job.Check job, UserCodeMonitor monitor, Wire wire) throws IOException {
    var driver = new CheckDriver(wire);
    ProblemDefinition problem = load(job, monitor);
    List<StrategyCode> strategies = driver.strategies(job, problem, monitor);
    driver.stateHasher = job.userClasses().isEmpty() ? null : new StateHasher(job.userClasses());
    Optional<CrossCheck.Outcome> outcome =
        CrossCheck.run(problem, strategies, job.plan(), monitor, driver);
    if (outcome.isEmpty()) {
      return new Event.RestartNeeded();
    }
    Runtime runtime = Runtime.getRuntime();
    try {
      System.gc();
      long resident = runtime.totalMemory() - runtime.freeMemory();
      return new Event.Checked(outcome.get(), resident, runtime.maxMemory());
    } finally {
      Reference.reachabilityFence(List.of(problem, strategies));
    }
  }

  public static Event retry(Job.Retry job, UserCodeMonitor monitor, Wire wire) throws IOException {
    Job.Check check = job.check();
    ProblemDefinition problem = load(check, monitor);
    return new Event.Retried(
        FreshJvmRetry.run(
            problem,
            new CheckDriver(wire).strategies(check, problem, monitor),
            job.failedOn(),
            check.plan(),
            monitor));
  }

  public static Event search(Job.SearchEdges job, UserCodeMonitor monitor, Wire wire)
      throws IOException {
    var driver = new CheckDriver(wire);
    Job.Check check = job.check();
    ProblemDefinition problem = load(check, monitor);
    EdgeSearch.Tried tried =
        EdgeSearch.run(
            problem,
            driver.strategies(check, problem, monitor),
            check.plan(),
            job.request(),
            monitor,
            finding -> wire.send(new Event.Found(finding)));
    return new Event.SearchedEdges(
        job.keepsRecipes() ? tried : new EdgeSearch.Tried(List.of(), List.of(), tried.cutShort()),
        monitor.tracer instanceof ProbeTracer probes ? probes.reachedLines() : Map.of());
  }

  public static Event count(Job.Count job, UserCodeMonitor monitor, Wire wire) throws IOException {
    ProblemDefinition problem = load(job.check(), monitor);
    for (StrategyCode code : new CheckDriver(wire).strategies(job.check(), problem, monitor)) {
      var counter = new StepCounter(problem, code, job.check().plan(), monitor);
      job.request()
          .sizes()
          .keySet()
          .forEach(
              workload ->
                  counter.count(
                      workload, job.request(), curve -> wire.send(new Event.Counted(curve))));
    }
    return new Event.Finished();
  }

  public static Event time(Job.TimeWorst job, UserCodeMonitor monitor, Wire wire)
      throws IOException {
    ProblemDefinition problem = load(job.check(), monitor);
    StrategyCode code = new CheckDriver(wire).strategies(job.check(), problem, monitor).get(0);
    return new Event.TimedWorst(
        new StepCounter(problem, code, job.check().plan(), monitor)
            .time(job.workload(), job.find())
            .orElse(null));
  }

  public static Event checkThreads(Job.CheckThreads job, UserCodeMonitor monitor, Wire wire)
      throws IOException {
    var driver = new CheckDriver(wire);
    ProblemDefinition problem = load(job.check(), monitor);
    for (StrategyCode code : driver.strategies(job.check(), problem, monitor)) {
      ThreadCheck.run(
              problem,
              code,
              job.outcome(),
              job.check().plan().seed(),
              job.threads(),
              monitor,
              driver::note)
          .ifPresent(driver::failed);
    }
    return new Event.Searched();
  }

  /** Never returns: the parent ends this JVM when it has no more to ask. */
  public static Event serveAnswers(Job.ServeAnswers job, UserCodeMonitor monitor, Wire wire)
      throws IOException, InterruptedException {
    Job.Check check = job.check();
    ProblemDefinition problem = load(check, monitor);
    var side =
        new LocalSide(
            problem,
            new CheckDriver(wire).strategies(check, problem, monitor),
            check.plan(),
            monitor,
            ClassLoader.getSystemClassLoader());
    wire.send(new Event.Finished());
    while (true) {
      Job next = Wire.decode(wire.commands.take(), Job.class);
      wire.send(
          next instanceof Job.Answer answer
              ? new Event.Answered(side.answer(answer.query()))
              : new Event.Compared(side.compare(((Job.Compare) next).pairs())));
    }
  }

  private static ProblemDefinition load(Job.Check job, UserCodeMonitor monitor) {
    return job.plan().partOf(ProblemProviders.load(job.code().provider(), monitor));
  }

  private List<StrategyCode> strategies(
      Job.Check job, ProblemDefinition problem, UserCodeMonitor monitor) throws IOException {
    List<StrategyCode> strategies = new ArrayList<>();
    for (String name : job.strategies()) {
      String classes = job.code().entries().get(name);
      if (classes == null) {
        strategies.add(problem.strategy(name));
        continue;
      }
      try {
        var entry = new EntryLoader(classes, problem.name());
        entry.requireMethodFor(
            () ->
                job.plan().timed().stream()
                    .filter(set -> set.file() == null)
                    .findFirst()
                    .flatMap(set -> set.tryToGenerate(problem, job.plan().seed(), 0, monitor)));
        strategies.add(StrategyCode.of(name, input -> entry.strategy().solve(input)));
      } catch (BadInputException e) {
        failed(CheckFailure.of(name, Reason.DID_NOT_COMPILE, null, "it " + e.getMessage()));
      }
    }
    return strategies;
  }

  @Override
  public void failed(CheckFailure failure) {
    wire.send(new Event.Failed(failure));
  }

  @Override
  public void note(Note note) {
    wire.send(new Event.Noted(note));
  }

  @Override
  public boolean looksForHiddenCosts() {
    return stateHasher != null;
  }

  @Override
  public long hashState(List<Object> roots) {
    return requireNonNull(stateHasher).hash(roots);
  }

  @Override
  public long weigh(List<Object> roots) {
    wire.heartbeat();
    sizeMeter = sizeMeter == null ? new RetainedSizeMeter() : sizeMeter;
    return sizeMeter.weigh(roots);
  }
}
