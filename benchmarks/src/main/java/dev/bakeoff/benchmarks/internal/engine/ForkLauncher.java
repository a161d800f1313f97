package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ClassArchive;
import dev.bakeoff.benchmarks.internal.jvm.Heap;
import dev.bakeoff.benchmarks.internal.plan.Lineup;
import dev.bakeoff.benchmarks.internal.plan.LoadedProblem;
import dev.bakeoff.benchmarks.internal.plan.Replay;
import dev.bakeoff.benchmarks.internal.plan.Request;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Pace;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes cases of what passes the cross-check, and times them in real JVMs. */
final class ForkLauncher implements Launcher {
  private static final long MIB = 1 << 20;

  /** What a fork needs to know of a case, beyond what is saved. */
  private record Inputs(Lineup lineup, CheckedPool pool, long maxHeapBytes) {}

  private record Key(Series series, @Nullable Long size) {}

  private final Request request;
  private final SplittableRandom paddings;
  private final Map<Key, Inputs> inputs = new HashMap<>();

  /** Kept for the sizes that are added later, which have no edge search of their own. */
  private final List<Rejection> doubts = new ArrayList<>();

  ForkLauncher(Request request) {
    this.request = request;
    this.paddings = new SplittableRandom(request.seed);
  }

  Checked check(Lineup lineup, Progress progress) {
    Verifier.Verified verified =
        OtherAnswers.check(request, lineup, Verifier.verify(request, lineup, progress));
    doubts.addAll(verified.findings().doubts());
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
      if (checked == null || !lineup.isMeantFor(subject, set)) {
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
      String doubt =
          Findings.doubtOf(doubts, lineup.name(), subject.id())
              .map(d -> requireNonNullElse(d.input(), "an edge case"))
              .orElse(null);
      subjects.add(
          subject
              .checked(
                  footprint.retained(),
                  footprint.direct() == 0 ? null : footprint.direct(),
                  footprint.peakNanos())
              .suspected(doubt, footprint.untimed()));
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
      long needed = Math.min(maxHeap, Heap.BASE_BYTES + 2 * live + 2 * working) / MIB * MIB;
      // A variant that sizes its own heap must not size the others'.
      List<Long> heaps =
          subjects.stream()
              .map(s -> Heap.bytes(lineup.home(s).jvm().args(), needed))
              .distinct()
              .toList();
      heap = heaps.size() == 1 ? heaps.get(0) : needed;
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
  public int capacity(Case on) {
    return Group.capacity(
        on.subjects().stream()
            .mapToLong(s -> heapBytes(on, inputs(on).lineup.home(s)))
            .max()
            .orElseThrow());
  }

  @Override
  public List<Sample> fork(Case on, List<Subject> subjects, int round, Pace pace) {
    List<Group.Member> members = new ArrayList<>();
    for (Subject subject : subjects) {
      JvmFork fork = fork(on, subject, true, round, List.of());
      members.add(new Group.Member(subject.id(), fork, state(fork, on, subject)));
    }
    return Group.takeTurns(members, round, pace, request);
  }

  @Override
  public Sample baseline(Case on) {
    JvmFork fork = fork(on, on.subjects().get(0), false, 0, List.of());
    return Group.baseline(fork, state(fork, on, on.subjects().get(0)), request);
  }

  private ForkState state(Fork fork, Case on, Subject subject) {
    boolean jvmsDiffer =
        on.subjects().stream()
                .map(s -> Arrays.asList(s.variant().jvm(), s.variant().jvmArgs()))
                .distinct()
                .count()
            > 1;
    long garbage = jvmsDiffer ? 2 * heapBytes(on, inputs(on).lineup.home(subject)) : 0;
    return new ForkState(
        fork, requireNonNull(on.pool()), subject.peakNanos(), Protocol.ofStrategy(garbage));
  }

  /** Archives the harness's classes for each JVM of this case that has no archive yet. */
  void archive(Evidence evidence, Progress progress) {
    Case on = evidence.on();
    for (Subject subject :
        evidence.able().stream()
            .collect(Collectors.toMap(Subject::variant, s -> s, (a, b) -> a))
            .values()) {
      LoadedProblem home = inputs(on).lineup.home(subject);
      ClassArchive.of(home.jvm(), home.classPath(), false)
          .ifPresent(
              archive ->
                  Archiver.ensure(
                      archive, home.jvm(), flags -> fork(on, subject, false, 0, flags), progress));
    }
  }

  private JvmFork fork(Case on, Subject subject, boolean calls, int round, List<String> more) {
    LoadedProblem home = inputs(on).lineup.home(subject);
    List<String> flags = new ArrayList<>(heap(on, home));
    flags.addAll(home.jvm().jmhArguments());
    flags.addAll(more);
    Job job = job(on, home, calls ? subject.strategy() : null, round);
    return new JvmFork(
        () -> home.start(job, List.of(subject.strategy()), flags),
        request.timeout.plus(Group.GRACE),
        false);
  }

  @Override
  public String profile(Case on, Subject subject, String profiler) {
    LoadedProblem home = inputs(on).lineup.home(subject);
    List<String> flags = new ArrayList<>(heap(on, home));
    flags.addAll(home.modules(List.of(subject.strategy())));
    request.properties.forEach((name, value) -> flags.add("-D" + name + "=" + value));
    var job =
        new Job.Profile(
            job(on, home, subject.strategy(), 0), profiler, home.jvm().arguments(flags));
    return Profiler.text(home.start(job, List.of(), List.of()), request.timeout);
  }

  private static List<String> heap(Case on, LoadedProblem home) {
    return Heap.flags(home.jvm().args(), heapBytes(on, home));
  }

  private static long heapBytes(Case on, LoadedProblem home) {
    return Heap.bytes(home.jvm().args(), requireNonNull(on.heapBytes()));
  }

  /** Rivals begin at the same input, which is another in each round. */
  private Job.Measure job(Case on, LoadedProblem home, @Nullable String strategy, int round) {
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
        paddings.nextInt(Group.PAGE_BYTES));
  }
}
