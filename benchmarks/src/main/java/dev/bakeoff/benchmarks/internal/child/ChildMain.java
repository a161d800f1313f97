package dev.bakeoff.benchmarks.internal.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.child.check.CheckDriver;
import dev.bakeoff.benchmarks.internal.child.check.CountingTracer;
import dev.bakeoff.benchmarks.internal.child.check.ProbeTracer;
import dev.bakeoff.benchmarks.internal.child.compile.Javac;
import dev.bakeoff.benchmarks.internal.child.methods.MethodFinder;
import dev.bakeoff.benchmarks.internal.child.methods.SizeTrial;
import dev.bakeoff.benchmarks.internal.child.problem.ProblemProviders;
import dev.bakeoff.benchmarks.internal.child.stepping.SteppedCallDriver;
import dev.bakeoff.benchmarks.internal.child.suite.SuiteGenerator;
import dev.bakeoff.benchmarks.internal.child.suite.SuiteReader;
import dev.bakeoff.benchmarks.internal.child.timing.BenchmarkDriver;
import dev.bakeoff.benchmarks.internal.child.timing.FirstCallDriver;
import dev.bakeoff.benchmarks.internal.child.timing.FixtureLocator;
import dev.bakeoff.benchmarks.internal.child.timing.JmhProfilerDriver;
import dev.bakeoff.benchmarks.internal.child.timing.ReturnDriver;
import dev.bakeoff.benchmarks.internal.child.timing.StrategyDriver;
import dev.bakeoff.benchmarks.internal.child.timing.TraceDriver;
import dev.bakeoff.benchmarks.internal.system.DaemonThreads;
import dev.bakeoff.benchmarks.internal.trace.Probes;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The main class of every child JVM: reads one job from standard input, does it, and halts. */
public final class ChildMain {
  /** Freed on an OutOfMemoryError, so that there is room to report it. */
  @SuppressWarnings("UnusedVariable")
  private static byte @Nullable [] reservedMemory = new byte[1 << 18];

  private ChildMain() {}

  public static void main(String[] args) throws IOException {
    var wire = new Wire(System.out);
    var parent = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    wire.heartbeat();
    Job job = Wire.decode(parent.readLine(), Job.class);
    var silence = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(silence);
    System.setErr(silence);
    System.setIn(InputStream.nullInputStream());
    Thread listener = DaemonThreads.start(new Listener(parent, wire));

    var monitor =
        job instanceof Job.Measure || job instanceof Job.Benchmark
            ? new UserCodeMonitor()
            : new UserCodeMonitor(
                System::nanoTime,
                Probes.counting ? CountingTracer.ofThisJvm() : ProbeTracer.ofThisJvm());
    try {
      wire.finish(run(job, wire, monitor, listener));
    } catch (BadInputException e) {
      wire.finish(new Event.BadInput(String.valueOf(e.getMessage())));
    } catch (OutOfMemoryError e) {
      reservedMemory = null;
      wire.finish(
          new Event.Died(Event.Cause.OUT_OF_MEMORY, monitor.current(), "ran out of memory"));
    } catch (Throwable e) {
      wire.finish(new Event.Died(Event.Cause.THREW, null, "threw " + ValuePrinter.showThrown(e)));
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static Event run(Job job, Wire wire, UserCodeMonitor monitor, Thread listener)
      throws Throwable {
    if (job instanceof Job.WithProperties with) {
      with.properties().forEach(System::setProperty);
      return run(with.job(), wire, monitor, listener);
    } else if (job instanceof Job.Measure measure) {
      return measure.style().metric() == Metric.FIRST_CALL
          ? FirstCallDriver.measure(measure, wire)
          : StrategyDriver.measure(measure, wire, listener);
    } else if (job instanceof Job.Benchmark benchmark) {
      return BenchmarkDriver.measure(benchmark, wire, listener);
    } else if (job instanceof Job.Compile compile) {
      Optional<Javac> javac = Javac.ofThisJvm();
      return javac.isPresent() ? javac.get().compile(compile) : new Event.Finished();
    } else if (job instanceof Job.ReadSuite read) {
      return SuiteReader.read(read);
    } else if (job instanceof Job.GenerateSuite generate) {
      return SuiteGenerator.generate(generate);
    } else if (job instanceof Job.FindMethods find) {
      return MethodFinder.find(find);
    } else if (job instanceof Job.TrySizes trial) {
      return SizeTrial.run(trial);
    } else if (job instanceof Job.Profile profile) {
      return JmhProfilerDriver.profile(profile);
    } else if (job instanceof Job.SeeReturns returns) {
      return ReturnDriver.see(returns, wire);
    } else if (job instanceof Job.Traced traced) {
      return TraceDriver.trace(traced, wire);
    } else if (job instanceof Job.Step trace) {
      return SteppedCallDriver.trace(trace, wire);
    } else if (job instanceof Job.Check check) {
      Watchdog.start(monitor, check.plan().timeout(), wire);
      return CheckDriver.check(check, monitor, wire);
    } else if (job instanceof Job.Retry retry) {
      Watchdog.start(monitor, retry.check().plan().timeout(), wire);
      return CheckDriver.retry(retry, monitor, wire);
    } else if (job instanceof Job.SearchEdges search) {
      Watchdog.start(monitor, search.check().plan().timeout(), wire);
      return CheckDriver.search(search, monitor, wire);
    } else if (job instanceof Job.Count count) {
      Watchdog.start(monitor, count.check().plan().timeout(), wire);
      return CheckDriver.count(count, monitor, wire);
    } else if (job instanceof Job.TimeWorst worst) {
      Watchdog.start(monitor, worst.check().plan().timeout(), wire);
      return CheckDriver.time(worst, monitor, wire);
    } else if (job instanceof Job.CheckThreads contend) {
      Watchdog.start(monitor, contend.check().plan().timeout(), wire);
      return CheckDriver.checkThreads(contend, monitor, wire);
    } else if (job instanceof Job.ServeAnswers side) {
      Watchdog.start(monitor, side.check().plan().timeout(), wire);
      return CheckDriver.serveAnswers(side, monitor, wire);
    } else if (job instanceof Job.Describe describe) {
      Watchdog.start(monitor, describe.timeout(), wire);
      return new Event.Described(ProblemProviders.describe(describe, monitor));
    }
    return Event.JvmInfo.here();
  }

  /**
   * Queues the parent's commands, and halts when its pipe closes, which happens however the parent
   * ends.
   */
  private record Listener(BufferedReader parent, Wire wire) implements Runnable {
    @Override
    public void run() {
      try {
        String where = IterationCommand.WHERE.encode();
        for (String line = parent.readLine(); line != null; line = parent.readLine()) {
          if (line.equals(where)) {
            wire.send(new Event.Located(FixtureLocator.current()));
          } else {
            wire.commands.add(line);
          }
        }
        wire.awaitShutdownHooks();
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } finally {
        Runtime.getRuntime().halt(1);
      }
    }
  }
}
