package dev.bakeoff.benchmarks.internal.wire;

import dev.bakeoff.benchmarks.internal.child.meters.CoreContentionProbe;
import dev.bakeoff.benchmarks.internal.child.meters.StealTimeMeter;
import dev.bakeoff.benchmarks.internal.trace.Trace;
import dev.bakeoff.core.internal.check.CrossCheck;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.builds.Side;
import dev.bakeoff.core.internal.check.edges.EdgeFinding;
import dev.bakeoff.core.internal.check.edges.EdgeSearch;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a child JVM reports. */
public sealed interface Event extends Serializable {
  /** The answer to {@link Job.Identify}, and the sign that a fork is ready for commands. */
  record JvmInfo(String version, int feature, String vm, List<String> args) implements Event {
    public static JvmInfo here() {
      return new JvmInfo(
          System.getProperty("java.version"),
          Runtime.version().feature(),
          System.getProperty("java.vm.name"),
          // The lines of a flags file are listed too, bare.
          ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
              .filter(arg -> arg.startsWith("-"))
              .toList());
    }
  }

  /** The answer to {@link Job.Compile}. A JRE gives {@link Finished} in its place. */
  record Compiled(@Nullable String module, @Nullable String errors) implements Event {}

  /** The answer to {@link Job.Describe}. */
  record Described(List<ProblemOutline> problems) implements Event {}

  /** The answer to {@link Job.FindMethods}. */
  record MethodsFound(List<MethodFacts> methods) implements Event {}

  /**
   * The answer to {@link Job.TrySizes}.
   *
   * @param size the largest at which the inputs are small and every call is quick
   * @param slow whether some strategy takes tens of microseconds there
   * @param flatFrom a far smaller size at which calls take about as long; null if there is none
   * @param onlyAnswer what the reference returned, if that was the same on all inputs of that size
   */
  record SizesTried(int size, boolean slow, @Nullable Integer flatFrom, @Nullable String onlyAnswer)
      implements Event {
    /** For a trial that got no further than this size. */
    public static SizesTried stoppedAt(int size) {
      return new SizesTried(size, true, null, null);
    }
  }

  /** A strategy failed its check. A later one for the same strategy has a smaller input. */
  record Failed(CheckFailure failure) implements Event {}

  /** Something that the user should know. */
  record Noted(Note note) implements Event {}

  /**
   * The check ran to its end.
   *
   * @param residentBytes heap that stayed in use, such as a problem's static tables
   */
  record Checked(CrossCheck.Outcome outcome, long residentBytes, long maxHeapBytes)
      implements Event {}

  /** The answer to {@link Job.Retry}: those that were right this time. */
  record Retried(Set<String> right) implements Event {}

  /** The check of threads ran to its end. */
  record Searched() implements Event {}

  /** The edge search found this. A later one for the same strategy counts for more. */
  record Found(EdgeFinding finding) implements Event {}

  /** The edge search ran to its end. */
  record SearchedEdges(EdgeSearch.Tried tried, Map<String, ReachedLines> reached)
      implements Event {}

  /** One curve of a {@link Job.Count}. A later one for the same strategy and workload says more. */
  record Counted(StepCurve curve) implements Event {}

  /** The answer to {@link Job.TimeWorst}; null if a call failed. */
  record TimedWorst(WorstCase.@Nullable Timing timing) implements Event {}

  /** The check must be run again in a new JVM, without the strategies that have failed. */
  record RestartNeeded() implements Event {}

  /**
   * A fork's answer to an {@link IterationCommand}. It goes as plain numbers, since serializing in
   * mid-measurement would set the JIT compiler to work.
   *
   * @param nanos JMH's mean time of a call
   * @param spentNanos for how long calls were being made
   * @param fixtureNanos what a JMH benchmark took before and after that
   * @param probeBefore what the {@link CoreContentionProbe} took
   * @param stolenNanos see {@link StealTimeMeter}
   * @param compilerNanos what the optimising compiler has worked since the last iteration
   * @param busyCores the processor time of all threads but the compilers, over the time that passed
   * @param sampledTimes in JMH's sample mode, how many calls took each number of nanoseconds
   * @param heapGrew whether the JVM took more memory meanwhile
   * @param threadsStayedBusy whether the user's threads were still working when it gave up waiting
   *     for them
   */
  record IterationDone(
      double nanos,
      long calls,
      long spentNanos,
      long fixtureNanos,
      long probeBefore,
      long probeAfter,
      long stolenNanos,
      long compilerNanos,
      double busyCores,
      long allocatedBytes,
      Map<Long, Long> sampledTimes,
      boolean heapGrew,
      boolean threadsStayedBusy)
      implements Event {
    public double totalNanos() {
      return nanos * (double) calls;
    }

    String encode() {
      long[] pairs = new long[2 * sampledTimes.size()];
      int next = 0;
      for (Map.Entry<Long, Long> some : sampledTimes.entrySet()) {
        pairs[next++] = some.getKey();
        pairs[next++] = some.getValue();
      }
      return Wire.numbers(
              Double.doubleToRawLongBits(nanos),
              calls,
              spentNanos,
              fixtureNanos,
              probeBefore,
              probeAfter,
              stolenNanos,
              compilerNanos,
              Double.doubleToRawLongBits(busyCores),
              allocatedBytes,
              heapGrew ? 1 : 0,
              threadsStayedBusy ? 1 : 0)
          .concat(Wire.numbers(pairs));
    }

    public static IterationDone decode(String line) {
      long[] n = Wire.numbers(line);
      Map<Long, Long> times = new HashMap<>();
      for (int i = 12; i < n.length; i += 2) {
        times.put(n[i], n[i + 1]);
      }
      return new IterationDone(
          Double.longBitsToDouble(n[0]),
          n[1],
          n[2],
          n[3],
          n[4],
          n[5],
          n[6],
          n[7],
          Double.longBitsToDouble(n[8]),
          n[9],
          times,
          n[10] != 0,
          n[11] != 0);
    }
  }

  /**
   * The answer to {@link Job.ReadSuite}.
   *
   * @param flags what its JMH gives a fork, apart from the file of hints
   * @param hints that file's lines
   */
  record SuiteRead(
      String jmhVersion, List<BenchmarkInfo> benchmarks, List<String> flags, List<String> hints)
      implements Event {}

  /**
   * The answer to {@link Job.GenerateSuite}, to {@link Job.ServeAnswers}, and to an {@link
   * IterationCommand} that runs no iteration.
   */
  record Finished() implements Event {}

  /** The answer to {@link Job.Answer}. */
  record Answered(Side.Batch batch) implements Event {}

  /** The answer to {@link Job.Compare}. */
  record Compared(List<Comparison> comparisons) implements Event {}

  /** The answer to {@link Job.Step}. */
  record Stepped(StepRecording recording) implements Event {}

  /** The answer to {@link Job.Traced}. */
  record Traced(Trace trace) implements Event {}

  /**
   * What a benchmark of a {@link Job.SeeReturns} gave.
   *
   * @param index its place in the job
   * @param descriptor its method's, which names the states that it takes and the type that it gives
   */
  record Returned(int index, String descriptor, String text, ValueSnapshot value)
      implements Event {}

  /** The answer to {@link Job.Profile}. */
  record Profiled(String text) implements Event {}

  /** A method on a stack, and the line that it had reached. */
  record Frame(String type, String method, int line) implements Serializable {}

  /**
   * The answer to {@link IterationCommand#REPORT}.
   *
   * @param stacks how often each was seen
   * @param bytes by the JVM's name for a type
   */
  record Sampled(
      Map<List<Frame>, Long> stacks, Map<String, Long> bytes, double gcShare, double sampledShare)
      implements Event {}

  /**
   * The answer to {@link IterationCommand#WHERE}.
   *
   * @param fixture the set-up or tear-down that is running; null if none is
   */
  record Located(@Nullable String fixture) implements Event {}

  /** What the user supplied is at fault, and no strategy is. */
  record BadInput(String message) implements Event {}

  /** The job ended badly, during this activity if it is known. */
  record Died(Cause cause, UserCodeMonitor.@Nullable Activity during, String detail)
      implements Event {}

  /** How a job can end badly. */
  enum Cause {
    TIMED_OUT,
    OUT_OF_MEMORY,
    EXITED,
    THREW,
    /** The JVM never got as far as the job. */
    DID_NOT_START
  }
}
