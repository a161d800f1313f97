package dev.bakeoff.benchmarks.internal.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.Sample.Failure;
import dev.bakeoff.core.internal.run.TurnPace;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.stats.Contrast;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;

/** A launcher and a clock for the real scheduler. Each fork takes a second, and starts no JVM. */
public final class FakeMachine implements Launcher {
  static final long HEAP = 100;

  private final Map<Subject, DoubleUnaryOperator> truth = new LinkedHashMap<>();
  private final Map<SubjectId, Integer> places = new HashMap<>();
  public long[] sizes = {};
  public Double budget;
  public Double copyNanos;
  public boolean settles = true;
  long seed = 1;
  VerdictRules rules = VerdictRules.race(0.05, null);
  Noise.Source noise = place -> 0;
  BiFunction<RaceCase, Subject, Failure> faults = (raceCase, subject) -> null;
  int capacity = 10;

  /** What a call allocates in a round. */
  BiFunction<SubjectId, Integer, Double> bytes;

  Findings findings = Findings.NONE;
  Strictness strictness = Strictness.FAIL_IF_SLOWER;

  /** Whether its subjects are JMH benchmarks. In a gate each has a case of its own. */
  boolean racesSuite;

  /** Whether a subject that times out was quick in its cross-check. */
  boolean hangs;

  /** Whether a fork that is alive beside another fails. */
  boolean needsSolitude;

  /** A factor that falls on all forks of one group. */
  public DoubleSupplier spells = () -> 1;

  final List<List<String>> groups = new ArrayList<>();
  double now;

  /** Adds a subject whose true time is this function of the size. */
  public FakeMachine add(String name, Build build, DoubleUnaryOperator nanos) {
    // A row of a sweep is named for its property.
    var variant =
        new Variant(
            build, "17", "fake", name.contains("=") ? List.of("-D" + name) : List.of(), List.of());
    var subject =
        racesSuite
            ? new Subject(name, name, variant, new SubjectFacts.OfBenchmark(1, null))
            : Subject.of(name, name, variant, null);
    places.put(subject.id(), truth.size());
    truth.put(subject, nanos);
    return this;
  }

  public FakeMachine add(String name, double nanos) {
    return add(name, null, size -> nanos);
  }

  public FakeMachine change(String name, double old, double now) {
    return add(name, Build.OLD, size -> old).add(name, Build.NEW, size -> now);
  }

  public FakeMachine noise(double deviation) {
    var random = new Random(seed);
    noise = place -> deviation * random.nextGaussian();
    return this;
  }

  /** Gives the log of a factor for the next fork of the subject in this place. */
  public void noise(IntToDoubleFunction byPlace) {
    noise = byPlace::applyAsDouble;
  }

  /** Makes this subject time out from this size up, having come near it in its cross-check. */
  public FakeMachine tooSlow(String id, long from) {
    faults =
        (raceCase, subject) ->
            subject.id().toString().equals(id) && raceCase.size() >= from
                ? Failure.timedOut(1e9)
                : null;
    return this;
  }

  public Run race() {
    List<CaseEvidence> cases =
        sizes.length == 0 ? List.of(at(null)) : LongStream.of(sizes).mapToObj(this::at).toList();
    if (racesSuite && cases.get(0).raceCase().holdsTwoBuilds()) {
      CaseEvidence all = cases.get(0);
      cases =
          all.raceCase().subjects().stream()
              .map(Subject::name)
              .distinct()
              .map(name -> all.keeping(s -> s.name().equals(name)))
              .toList();
    }
    Run planned =
        Run.begin(
                new Environment(null, null, null, null, null, List.of()),
                null,
                null,
                Plan.of(
                    seed,
                    budget,
                    cases.get(0).raceCase().holdsTwoBuilds() ? strictness : null,
                    List.of()))
            .with(findings, Contrast.shareRisk(cases), false);
    Run raced = new Scheduler(planned, this, () -> now, Progress.SILENT).race();
    return raced.with(raced.findings(), raced.evidence(), true);
  }

  private CaseEvidence at(Long size) {
    var raceCase =
        new RaceCase(
            new Series("p", "w", "avgt", Metric.MEAN, Map.of()),
            size,
            null,
            1,
            HEAP,
            copyNanos != null,
            rules,
            List.copyOf(truth.keySet()));
    return new CaseEvidence(
        raceCase.with(
            raceCase.subjects().stream()
                .map(
                    s ->
                        racesSuite
                            ? s
                            : s.with(
                                new SubjectFacts.OfStrategy(
                                    null,
                                    null,
                                    0,
                                    hangs || faults.apply(raceCase, s) == null ? 1 : 500_000_000,
                                    null,
                                    null,
                                    HiddenCosts.NONE)))
                .toList()),
        List.of());
  }

  @Override
  public int capacity(RaceCase raceCase) {
    return capacity;
  }

  @Override
  public List<Sample> fork(RaceCase raceCase, List<Subject> subjects, int round, TurnPace pace) {
    groups.add(subjects.stream().map(s -> s.id().toString()).toList());
    double spell = spells.getAsDouble();
    List<Sample> samples = new ArrayList<>();
    for (Subject subject : subjects) {
      now++;
      Failure failure =
          needsSolitude && !samples.isEmpty()
              ? new Failure(Failure.Kind.THREW, "threw BindException", null)
              : faults.apply(raceCase, subject);
      int place = places.get(subject.id());
      double nanos =
          List.copyOf(truth.values())
                  .get(place)
                  .applyAsDouble((double) requireNonNullElse(raceCase.size(), 1L))
              * spell;
      var timing =
          new ForkTiming(
              List.of(),
              noise.turns(place, nanos),
              settles,
              bytes == null ? Double.valueOf(place) : bytes.apply(subject.id(), round),
              null,
              null,
              pace);
      samples.add(
          new Sample(
              subject.id(),
              round,
              0,
              1.0,
              failure == null ? timing : null,
              failure,
              List.of("-Xmx" + raceCase.heapBytes())));
    }
    return samples;
  }

  @Override
  public boolean retryAlone(RaceCase raceCase, Subject failed, TurnPace pace) {
    capacity = needsSolitude ? 1 : capacity;
    return needsSolitude;
  }

  @Override
  public Sample timeEmptyHarness(RaceCase raceCase) {
    return new Sample(
        null, 0, 0, 0.0, ForkTiming.of(requireNonNullElse(copyNanos, 3.0), null), null, List.of());
  }

  @Override
  public long maxHeapBytes(RaceCase raceCase) {
    return 64 * HEAP;
  }

  @Override
  public Checked checkAt(RaceCase beside, int size) {
    return new Checked(Findings.NONE, List.of(at((long) size)));
  }

  @Override
  public String replay(RaceCase raceCase, Subject subject) {
    return "verify " + subject.id();
  }
}
