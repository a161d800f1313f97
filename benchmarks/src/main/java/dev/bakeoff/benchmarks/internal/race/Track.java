package dev.bakeoff.benchmarks.internal.race;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.core.internal.Names;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.samples.Heat;
import dev.bakeoff.core.internal.samples.Lane;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A heat being raced: its competitors, its checked inputs, and the samples so far. */
final class Track {
  private static final long MIB = 1 << 20;

  /** Room for short-lived garbage. More would cost every fork the time to touch it. */
  private static final long BASE_HEAP = 192 * MIB;

  /** JVM start-up and JMH's own set-up, during which a child says nothing. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  final Contest contest;
  final InputSet set;
  private final CheckedPool pool;
  private final Map<Competitor, CheckedPool.Footprint> footprints;
  private final long maxHeap;
  private long heap;

  Heat heat;
  double secondsSpent;

  private Track(
      Contest contest,
      CheckedPool pool,
      Map<Competitor, CheckedPool.Footprint> footprints,
      long liveBytes,
      long maxHeap) {
    this.contest = contest;
    this.set = pool.set();
    this.pool = pool;
    this.footprints = footprints;
    this.maxHeap = maxHeap;
    long working =
        footprints.values().stream()
            .mapToLong(CheckedPool.Footprint::peakAllocated)
            .max()
            .orElse(0);
    // All lanes get the same heap, so that none collects garbage more often for want of room.
    this.heap = Math.min(maxHeap, BASE_HEAP + 2 * liveBytes + 2 * working) / MIB * MIB;
    List<Lane> lanes = new ArrayList<>();
    footprints.forEach((who, footprint) -> lanes.add(lane(who, footprint)));
    Long size = set.size() == null ? null : Long.valueOf(set.size());
    this.heat =
        new Heat(
            contest.name(),
            set.workload(),
            size,
            "avgt",
            Map.of(),
            pool.inputs(),
            heap,
            true,
            contest.outline().copies(),
            null,
            lanes);
  }

  /** Returns nothing if no competitor passed on these inputs. */
  static Optional<Track> of(Contest contest, InputSet set, List<Verifier.Cleared> groups) {
    Map<Competitor, CheckedPool.Footprint> footprints = new LinkedHashMap<>();
    CheckedPool smallest = null;
    long live = 0;
    long maxHeap = 0;
    for (Competitor who : contest.competitors()) {
      for (Verifier.Cleared group : groups) {
        for (CheckedPool pool : group.checked().outcome().pools()) {
          CheckedPool.Footprint footprint = pool.footprints().get(who.name());
          if (footprint != null && pool.set().equals(set) && group.competitors().contains(who)) {
            footprints.put(who, footprint);
            // Pools are prefixes of one sequence, so everyone has been checked on the shortest.
            smallest = smallest == null || pool.inputs() < smallest.inputs() ? pool : smallest;
            live = Math.max(live, pool.liveBytes() + group.checked().residentBytes());
            maxHeap = Math.max(maxHeap, group.checked().maxHeapBytes());
          }
        }
      }
    }
    return smallest == null
        ? Optional.empty()
        : Optional.of(new Track(contest, smallest, footprints, live, maxHeap));
  }

  private static Lane lane(Competitor who, CheckedPool.Footprint footprint) {
    Platform platform = who.platform();
    return new Lane(
        who.id(),
        who.name(),
        platform.jvm().version(),
        platform.build(),
        who.info().cost(),
        footprint.retained(),
        null,
        List.of());
  }

  List<Competitor> competitors() {
    return heat.lanes().stream().map(this::competitor).toList();
  }

  Competitor competitor(Lane lane) {
    return Names.find("row", lane.id(), List.copyOf(footprints.keySet()), Competitor::id);
  }

  /** Whether a call that overruns here is more likely slow than stuck. */
  boolean wasSlow(Competitor who) {
    long peak = requireNonNull(footprints.get(who)).peakNanos();
    return set.size() != null && peak > contest.request().timeout().toNanos() / 10;
  }

  /** One fork of each. The heap is only an estimate, so it is grown before a strategy is blamed. */
  List<Event> forks(List<Competitor> group, int round) {
    for (long bytes = heap; ; bytes = Math.min(maxHeap, 4 * bytes)) {
      List<Event> results =
          run(group, who -> job(who, who.source(), round, group.size() > 1), bytes);
      if (results.stream().allMatch(result -> result instanceof Event.Measured)) {
        heap = bytes;
      }
      boolean outOfMemory =
          results.stream()
              .anyMatch(
                  r -> r instanceof Event.Died died && died.cause() == Event.Cause.OUT_OF_MEMORY);
      if (!outOfMemory || bytes >= maxHeap) {
        return results;
      }
    }
  }

  /** A fork that does all that the others do, except call a strategy. */
  Event baseline() {
    return run(competitors().subList(0, 1), any -> job(any, null, 0, false), heap).get(0);
  }

  Event profile(Competitor who, String profiler) {
    Jvm jvm = who.platform().jvm();
    var job =
        new Job.Profile(
            job(who, who.source(), 0, false), profiler, jvm.arguments(flags(who, heap)));
    return ChildJvm.run(
        jvm.command(who.platform().classPath(), List.of()),
        job,
        contest.request().timeout().multipliedBy(8).plusSeconds(60),
        event -> {});
  }

  /**
   * Warms each fork up alone. If there are two, they then take turns, an iteration each, so that
   * even a short slow spell of the machine falls on both. Only two builds of one strategy do this:
   * taking turns empties the caches, which would be unfair between strategies that lean on them
   * unequally.
   */
  private List<Event> run(List<Competitor> group, Function<Competitor, Job> job, long heapBytes) {
    Duration silence = contest.request().timeout().plus(GRACE);
    List<ChildJvm> children = new ArrayList<>();
    List<Event> results = new ArrayList<>();
    try {
      for (Competitor who : group) {
        List<String> flags = flags(who, heapBytes);
        flags.addAll(Jvm.jmhArguments());
        var child =
            new ChildJvm(
                who.platform().jvm().command(who.platform().classPath(), flags), job.apply(who));
        children.add(child);
        results.add(await(child, silence));
      }
      while (results.contains(new Event.Waiting())) {
        for (int i = 0; i < children.size(); i++) {
          if (results.get(i) instanceof Event.Waiting) {
            children.get(i).giveTurn();
            results.set(i, await(children.get(i), silence));
          }
        }
      }
      return results;
    } finally {
      children.forEach(ChildJvm::close);
    }
  }

  /** One that hangs must not go on spinning while the other is measured. */
  private static Event await(ChildJvm child, Duration silence) {
    Event event = child.await(silence, unused -> {});
    if (event instanceof Event.Died) {
      child.close();
    }
    return event;
  }

  private static List<String> flags(Competitor who, long heapBytes) {
    List<String> flags = new ArrayList<>(who.platform().jvm().fixedHeap(heapBytes));
    flags.addAll(who.platform().modules(Stream.of(who.info())));
    return flags;
  }

  /**
   * A slow strategy gets through only part of the pool. Beginning somewhere else in each round
   * turns that from a bias into noise, which the intervals then cover.
   */
  private Job.Measure job(Competitor who, Job.@Nullable Source source, int round, boolean inTurns) {
    long seed = contest.request().seed();
    int offset = new SplittableRandom(seed + round).nextInt(pool.inputs());
    return new Job.Measure(
        who.platform().outline().provider(),
        source,
        set,
        seed,
        pool.inputs(),
        pool.records(),
        offset,
        inTurns);
  }
}
