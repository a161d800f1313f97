package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Heap;
import dev.bakeoff.benchmarks.internal.plan.Lineup;
import dev.bakeoff.benchmarks.internal.plan.LoadedProblem;
import dev.bakeoff.benchmarks.internal.plan.Replay;
import dev.bakeoff.benchmarks.internal.plan.Request;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Sample.Fault;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes cases of what passes the cross-check, and times them in real JVMs. */
final class ForkLauncher implements Launcher {
  private static final long MIB = 1 << 20;

  /** Room for short-lived garbage. More would cost every fork the time to touch it. */
  private static final long BASE_HEAP = 192 * MIB;

  /** JVM start-up and JMH's own set-up, during which a child says nothing. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  /** What a fork needs to know of a case, beyond what is saved. */
  private record Inputs(Lineup lineup, CheckedPool pool, long maxHeapBytes) {}

  private record Key(Series series, @Nullable Long size) {}

  private final Request request;
  private final Map<Key, Inputs> inputs = new HashMap<>();

  ForkLauncher(Request request) {
    this.request = request;
  }

  Checked check(Lineup lineup, Progress progress) {
    Verifier.Verified verified =
        OldAnswers.check(request, lineup, Verifier.verify(request, lineup, progress));
    return cases(lineup, lineup.sets(), verified);
  }

  @Override
  public Checked checkAt(Case beside, int size) {
    Inputs known = inputs(beside);
    var set = new InputSet(known.pool.set().workload(), size, null);
    return cases(
        known.lineup,
        List.of(set),
        Verifier.verifyMore(request, known.lineup, beside.subjects(), set));
  }

  private Checked cases(Lineup lineup, List<InputSet> sets, Verifier.Verified verified) {
    return new Checked(
        verified.findings(),
        sets.stream()
            .map(set -> admit(lineup, set, verified))
            .filter(e -> !e.on().subjects().isEmpty())
            .toList());
  }

  /**
   * Those that passed on these inputs, and with a timeout for its sample, each that was too slow.
   */
  private Evidence admit(Lineup lineup, InputSet set, Verifier.Verified verified) {
    List<Subject> subjects = new ArrayList<>();
    List<Sample> timeouts = new ArrayList<>();
    CheckedPool smallest = null;
    long live = 0;
    long working = 0;
    long maxHeap = 0;
    for (Subject subject : lineup.subjects()) {
      Event.Checked checked = verified.cleared().get(subject.id());
      if (checked == null) {
        continue;
      }
      CheckedPool pool =
          checked.outcome().pools().stream()
              .filter(p -> p.set().equals(set))
              .findFirst()
              .orElse(null);
      CheckedPool.Footprint footprint =
          pool == null ? null : pool.footprints().get(subject.strategy());
      if (pool == null || footprint == null) {
        subjects.add(subject);
        timeouts.add(Sample.timedOut(subject.id(), (double) request.timeout.toNanos()));
        continue;
      }
      subjects.add(subject.checked(footprint.retained(), footprint.peakNanos()));
      // Pools are prefixes of one sequence, so everyone has been checked on the shortest.
      smallest = smallest == null || pool.inputs() < smallest.inputs() ? pool : smallest;
      live = Math.max(live, pool.liveBytes() + checked.residentBytes());
      working = Math.max(working, footprint.peakAllocated());
      maxHeap = Math.max(maxHeap, checked.maxHeapBytes());
    }
    var key =
        new Key(
            new Series(lineup.name(), set.workload(), "avgt", Map.of()),
            set.size() == null ? null : Long.valueOf(set.size()));
    Long heap = null;
    if (smallest != null) {
      long needed = Math.min(maxHeap, BASE_HEAP + 2 * live + 2 * working) / MIB * MIB;
      heap = Heap.bytes(lineup.home(subjects.get(0)).jvm().args(), needed);
      inputs.put(key, new Inputs(lineup, smallest, maxHeap));
    }
    var on =
        new Case(
            key.series,
            key.size,
            smallest == null ? null : smallest.inputs(),
            heap,
            lineup.outline().copies(),
            Rules.race(request.margin, request.failAbove),
            subjects);
    return new Evidence(on, timeouts);
  }

  private Inputs inputs(Case on) {
    return requireNonNull(inputs.get(new Key(on.series(), on.size())));
  }

  @Override
  public long maxHeapBytes(Case on) {
    return inputs(on).maxHeapBytes;
  }

  @Override
  public String replay(Case on, Subject subject) {
    return Replay.verify(request, inputs(on).lineup, subject, inputs(on).pool.set());
  }

  @Override
  public List<Sample> fork(Case on, List<Subject> subjects, int round) {
    return run(on, subjects, round, true);
  }

  @Override
  public Sample baseline(Case on) {
    return run(on, on.subjects().subList(0, 1), 0, false).get(0);
  }

  /**
   * Warms each fork up alone. If there are two, they then take turns, an iteration each, so that
   * even a short slow spell of the machine falls on both.
   */
  private List<Sample> run(Case on, List<Subject> group, int round, boolean calls) {
    long start = System.nanoTime();
    List<ChildJvm> children = new ArrayList<>();
    List<Event> results = new ArrayList<>();
    try {
      for (Subject subject : group) {
        LoadedProblem home = inputs(on).lineup.home(subject);
        List<String> flags = new ArrayList<>(heap(on, home));
        flags.addAll(home.jvm().jmhArguments());
        Job job = job(on, home, calls ? subject.strategy() : null, round, group.size() > 1);
        ChildJvm child = home.start(job, List.of(subject.strategy()), flags);
        children.add(child);
        results.add(await(child));
      }
      while (results.contains(new Event.Waiting())) {
        for (int i = 0; i < children.size(); i++) {
          if (results.get(i) instanceof Event.Waiting) {
            children.get(i).giveTurn();
            results.set(i, await(children.get(i)));
          }
        }
      }
    } finally {
      children.forEach(ChildJvm::close);
    }
    double seconds = (System.nanoTime() - start) / 1e9 / group.size();
    return IntStream.range(0, group.size())
        .mapToObj(i -> sample(calls ? group.get(i).id() : null, round, seconds, results.get(i)))
        .toList();
  }

  /** One that hangs must not go on spinning while the other is measured. */
  private Event await(ChildJvm child) {
    Event event = child.await(request.timeout.plus(GRACE), unused -> {});
    if (event instanceof Event.Died) {
      child.close();
    }
    return event;
  }

  private Sample sample(@Nullable String id, int round, double seconds, Event end) {
    if (end instanceof Event.Measured measured) {
      return new Sample(id, round, seconds, measured.timing(), null, measured.jvmArgs());
    }
    var died = (Event.Died) end;
    double limit = (double) request.timeout.toNanos();
    Fault fault =
        switch (died.cause()) {
          case DID_NOT_START -> throw ChildJvm.notAStrategy(died);
          case TIMED_OUT -> Fault.timedOut(limit);
          case OUT_OF_MEMORY -> new Fault(Fault.Kind.OUT_OF_MEMORY, died.detail(), null);
          case EXITED -> new Fault(Fault.Kind.CRASHED, died.detail(), null);
          case THREW -> new Fault(Fault.Kind.THREW, died.detail(), null);
        };
    return new Sample(id, round, seconds, null, fault, List.of());
  }

  /** What a JMH profiler prints for this subject, in a fork that is not counted. */
  String profile(Case on, Subject subject, String profiler) {
    LoadedProblem home = inputs(on).lineup.home(subject);
    List<String> flags = new ArrayList<>(heap(on, home));
    flags.addAll(home.modules(List.of(subject.strategy())));
    request.properties.forEach((name, value) -> flags.add("-D" + name + "=" + value));
    var job =
        new Job.Profile(
            job(on, home, subject.strategy(), 0, false), profiler, home.jvm().arguments(flags));
    Event result =
        home.start(job, List.of(), List.of())
            .finish(request.timeout.multipliedBy(8).plusSeconds(60), event -> {});
    return result instanceof Event.Profiled profiled
        ? profiled.text()
        : "The profiler " + ((Event.Died) result).detail();
  }

  private static List<String> heap(Case on, LoadedProblem home) {
    return Heap.flags(home.jvm().args(), requireNonNull(on.heapBytes()));
  }

  /**
   * A slow strategy gets through only part of the pool. Beginning somewhere else in each round
   * turns that from a bias into noise, which the intervals then cover.
   */
  private Job.Measure job(
      Case on, LoadedProblem home, @Nullable String strategy, int round, boolean inTurns) {
    CheckedPool pool = inputs(on).pool;
    int offset = new SplittableRandom(request.seed + round).nextInt(pool.inputs());
    return new Job.Measure(
        home.code(),
        strategy,
        pool.set(),
        request.seed,
        pool.inputs(),
        pool.records(),
        offset,
        inTurns);
  }
}
