package dev.bakeoff.benchmarks.internal.fork;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.jvm.HeapFlags;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.benchmarks.internal.verify.CheckContext;
import dev.bakeoff.benchmarks.internal.verify.ThreadCheckRunner;
import dev.bakeoff.benchmarks.internal.verify.Verifier;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes cases of what passes the cross-check, and remembers what their forks need. */
public final class CaseMaker {
  private static final long MIB = 1 << 20;

  /** What a fork needs to know of a case, beyond what is saved. */
  record Inputs(
      Lineup lineup,
      CheckedPool pool,
      Job.CallStyle style,
      boolean freshState,
      long maxHeapBytes) {}

  private record Key(Series series, @Nullable Long size) {}

  private final CheckContext context;
  private final Metric metric;
  private final VerdictRules rules;
  private final Map<Key, Inputs> inputs = new HashMap<>();

  /** Kept for the sizes that are added later, which have no edge search of their own. */
  private final List<Rejection> doubts = new ArrayList<>();

  public CaseMaker(CheckContext context, Metric metric, VerdictRules rules) {
    this.context = context;
    this.metric = metric;
    this.rules = rules;
  }

  Inputs inputs(RaceCase raceCase) {
    return requireNonNull(inputs.get(new Key(raceCase.series(), raceCase.size())));
  }

  public Launcher.Checked check(Lineup lineup) {
    Verifier.Verified alone = Verifier.verify(context, lineup);
    Verifier.Verified verified = ThreadCheckRunner.check(context, lineup, alone);
    doubts.addAll(verified.findings().doubts());
    return cases(lineup, lineup.sets(), context.calls().threadCounts(), verified, false);
  }

  /** A command that checks this strategy again on the inputs of this case. */
  @Nullable String replay(RaceCase raceCase, Subject subject) {
    Inputs known = inputs(raceCase);
    return context.replay().verify(known.lineup, subject, known.pool.set());
  }

  Launcher.Checked checkAt(RaceCase beside, int size) {
    Inputs known = inputs(beside);
    InputSet set = known.pool.set().withSize(size);
    return cases(
        known.lineup,
        List.of(set),
        List.of(beside.series().threads()),
        Verifier.verifyMore(context, known.lineup, beside.subjects(), set),
        known.freshState);
  }

  /**
   * If calls consume their prepared state at one size, all sizes get fresh state: a small one may
   * only hide it.
   */
  private Launcher.Checked cases(
      Lineup lineup,
      List<InputSet> sets,
      List<Integer> threads,
      Verifier.Verified verified,
      boolean knownFresh) {
    boolean fresh =
        knownFresh
            || verified.cleared().values().stream()
                .anyMatch(checked -> checked.outcome().freshState());
    return new Launcher.Checked(
        verified.findings(),
        threads.stream()
            .flatMap(count -> sets.stream().map(set -> caseOf(lineup, set, count, verified, fresh)))
            .filter(e -> !e.raceCase().subjects().isEmpty())
            .toList());
  }

  /**
   * The case of the subjects that passed on these inputs. One that was too slow is in it with a
   * timeout as its only sample.
   */
  private CaseEvidence caseOf(
      Lineup lineup, InputSet set, int threads, Verifier.Verified verified, boolean fresh) {
    List<Subject> subjects = new ArrayList<>();
    List<Sample> timeouts = new ArrayList<>();
    List<CheckedPool> pools = new ArrayList<>();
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
        timeouts.add(Sample.timedOut(subject.id(), (double) context.calls().timeout().toNanos()));
        continue;
      }
      subjects.add(withFacts(lineup, subject, footprint));
      pools.add(pool);
      live = Math.max(live, pool.liveBytes() + checked.residentBytes());
      working = Math.max(working, threads * footprint.peakAllocated());
      maxHeap = Math.max(maxHeap, checked.maxHeapBytes());
    }
    var key =
        new Key(
            new Series(lineup.name(), set.workload(), metric.mode(), metric, Map.of())
                .withThreads(threads),
            set.size() == null ? null : Long.valueOf(set.size()));
    // Pools are prefixes of one sequence, so everyone has been checked on the shortest. A tie goes
    // to the last, the old build's, which lacks the records that only a mended new build answers.
    CheckedPool smallest =
        pools.stream().reduce((a, b) -> a.inputs() < b.inputs() ? a : b).orElse(null);
    Long heap = null;
    if (smallest != null) {
      heap =
          heap(
              lineup,
              subjects,
              Math.min(maxHeap, HeapFlags.BASE_BYTES + 2 * live + 2 * working) / MIB * MIB);
      inputs.put(key, new Inputs(lineup, smallest, style(threads, pools, fresh), fresh, maxHeap));
    }
    return new CaseEvidence(
        new RaceCase(
            key.series,
            key.size,
            lineup.outline().sizeUnit(),
            smallest == null ? null : smallest.inputs(),
            heap,
            lineup.outline().copies(),
            rules,
            subjects),
        timeouts);
  }

  private Subject withFacts(Lineup lineup, Subject subject, CheckedPool.Footprint footprint) {
    String doubt =
        Findings.doubtOf(doubts, lineup.name(), subject.id().toString())
            .map(d -> requireNonNullElse(d.input(), "an edge case"))
            .orElse(null);
    return subject.with(
        new SubjectFacts.OfStrategy(
            subject.facts().cost(),
            footprint.retained(),
            footprint.direct(),
            footprint.peakNanos(),
            doubt,
            footprint.untimed(),
            footprint.hidden()));
  }

  /** A variant that sizes its own heap must not size the others'. */
  private static long heap(Lineup lineup, List<Subject> subjects, long needed) {
    List<Long> heaps =
        subjects.stream()
            .map(s -> HeapFlags.bytes(lineup.problemOf(s).jvm().args(), needed))
            .distinct()
            .toList();
    return heaps.size() == 1 ? heaps.get(0) : needed;
  }

  /**
   * A structure that keeps growing or shrinking is renewed after each pass through the operations.
   * Threads share no such moment, so theirs is renewed between iterations.
   */
  private Job.CallStyle style(int threads, List<CheckedPool> pools, boolean fresh) {
    boolean drifts = pools.stream().anyMatch(CheckedPool::drifts);
    boolean renews = metric != Metric.FIRST_CALL && (fresh || (drifts && threads == 1));
    int room = pools.stream().mapToInt(CheckedPool::batch).min().orElseThrow();
    return new Job.CallStyle(
        threads, metric, !renews ? 0 : metric.isPercentile() ? 1 : room, drifts && threads > 1);
  }
}
