package dev.bakeoff.benchmarks.internal.changes;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.Target;
import dev.bakeoff.benchmarks.internal.fork.Targets;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.benchmarks.internal.system.Parallel;
import dev.bakeoff.benchmarks.internal.trace.AgentJar;
import dev.bakeoff.benchmarks.internal.trace.MethodId;
import dev.bakeoff.benchmarks.internal.trace.Trace;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ChangedMethod;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.stats.Contrast;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** For {@code --only-changed}: finds the cases of a gate that need not be timed. */
public final class ChangeFilter {
  /** The JVM's start and JMH's, and the agent's work. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  /**
   * What is traced in one JVM: a benchmark with all its params, or a strategy on all its inputs.
   * Every branch is followed anyway, so little would be gained by telling those apart.
   */
  private record Key(String problem, String name, String entryClass) {}

  /** Its targets in each build. */
  private record Traced(String name, List<Target> now, List<Target> old) {}

  private final Targets targets;
  private final Supplier<Path> scratch;
  private final Progress progress;
  private final Map<List<List<Path>>, BuildDifference> differences = new HashMap<>();
  private final Set<MethodId> ran = new HashSet<>();
  private final Map<String, Set<String>> doubts = new TreeMap<>();

  public ChangeFilter(Targets targets, Supplier<Path> scratch, Progress progress) {
    this.targets = targets;
    this.scratch = scratch;
    this.progress = progress;
  }

  /** Marks the cases in which nothing can reach a change, and adds what was found. */
  public Launcher.Checked apply(Launcher.Checked checked) {
    Map<Key, Traced> all = new LinkedHashMap<>();
    List<CaseEvidence> comparable =
        checked.cases().stream().filter(ChangeFilter::isInBothBuilds).toList();
    for (CaseEvidence evidence : comparable) {
      RaceCase raceCase = evidence.raceCase();
      for (Contrast pair : Contrast.changes(raceCase)) {
        Traced traced =
            all.computeIfAbsent(
                key(raceCase, pair),
                key -> new Traced(key.name, new ArrayList<>(), new ArrayList<>()));
        traced.now.add(targets.of(raceCase, pair.subject()));
        traced.old.add(targets.of(raceCase, pair.against()));
      }
    }
    List<Traced> open = all.values().stream().filter(one -> !difference(one).isEmpty()).toList();
    List<Traced> clear = clearedBy(open, Traced::now);
    // The builds run alike until one reaches a change, and only a removal leaves no sign in the
    // new.
    Set<Traced> unchanged = Collections.newSetFromMap(new IdentityHashMap<>());
    unchanged.addAll(clear.stream().filter(one -> difference(one).removed().isEmpty()).toList());
    unchanged.addAll(
        clearedBy(clear.stream().filter(one -> !unchanged.contains(one)).toList(), Traced::old));
    all.values().stream().filter(one -> difference(one).isEmpty()).forEach(unchanged::add);

    List<CaseEvidence> cases = new ArrayList<>();
    for (CaseEvidence evidence : checked.cases()) {
      RaceCase raceCase = evidence.raceCase();
      boolean spared =
          isInBothBuilds(evidence)
              && Contrast.changes(raceCase).stream()
                  .allMatch(pair -> unchanged.contains(all.get(key(raceCase, pair))));
      cases.add(spared ? evidence.with(raceCase.with(raceCase.rules().asUnchanged())) : evidence);
    }
    progress.step(
        "Timing %s of %s, which may run changed code"
            .formatted(
                Words.count(cases.stream().filter(one -> !one.rules().unchanged()).count()),
                Words.count(cases.size(), "case")));
    return new Launcher.Checked(findings(checked.findings()), cases);
  }

  /** Whatever was added, removed or has failed is left to the race, which reports that. */
  private static boolean isInBothBuilds(CaseEvidence evidence) {
    List<Subject> subjects = evidence.raceCase().subjects();
    return evidence.samples().isEmpty() && 2 * Contrast.countChanges(subjects) == subjects.size();
  }

  private Key key(RaceCase raceCase, Contrast pair) {
    return new Key(
        raceCase.series().problem(),
        pair.subject().name(),
        targets.of(raceCase, pair.subject()).entryClass());
  }

  private BuildDifference difference(Traced traced) {
    return differences.computeIfAbsent(
        List.of(traced.old.get(0).classPath(), traced.now.get(0).classPath()),
        paths -> BuildDifference.of(paths.get(0), paths.get(1)));
  }

  /** Traces these in one build, and returns those that can reach no change there. */
  private List<Traced> clearedBy(List<Traced> some, Function<Traced, List<Target>> build) {
    if (some.isEmpty()) {
      return some;
    }
    progress.step(
        "Tracing " + Words.count(some.size(), "benchmark") + ", to see which can reach a change");
    List<String> flags = AgentJar.tracingFlags(scratch.get());
    Map<Traced, Trace> traces = Collections.synchronizedMap(new IdentityHashMap<>());
    Parallel.each(
        some, one -> trace(build.apply(one), flags).ifPresent(trace -> traces.put(one, trace)));

    Map<List<Path>, ClassHierarchy> builds = new HashMap<>();
    List<Traced> clear = new ArrayList<>();
    for (Traced one : some) {
      Target target = build.apply(one).get(0);
      Trace trace = traces.get(one);
      Optional<Reach.Finding> finding = Optional.of(Reach.Finding.NO_TRACE);
      if (trace != null) {
        ran.addAll(trace.ran());
        String provider = target.entryClass().replace('.', '/');
        finding =
            Reach.of(
                trace,
                type -> type.endsWith("_jmhTest") || type.equals(provider),
                builds.computeIfAbsent(target.classPath(), ClassHierarchy::new),
                difference(one));
      }
      if (difference(one).unattributed().isEmpty()) {
        finding.ifPresentOrElse(
            found ->
                doubts.computeIfAbsent(found.doubt, doubt -> new LinkedHashSet<>()).add(one.name),
            () -> clear.add(one));
      }
    }
    builds.values().forEach(ClassHierarchy::close);
    return clear;
  }

  private Optional<Trace> trace(List<Target> some, List<String> flags) {
    Event last =
        some.get(0)
            .start(new Job.Traced(some.stream().map(Target::job).toList()), flags)
            .finish(targets.calls().timeout().plus(GRACE), event -> {});
    return last instanceof Event.Traced traced ? Optional.of(traced.trace()) : Optional.empty();
  }

  private Findings findings(Findings before) {
    List<Note> notes = new ArrayList<>();
    List<String> files =
        differences.values().stream().flatMap(d -> d.unattributed().stream()).distinct().toList();
    if (!files.isEmpty()) {
      notes.add(NoteKind.ALL_TIMED_FOR_A_FILE.of(Words.shortenedList(files, 4)));
    }
    doubts.remove(Reach.Finding.CHANGE.doubt);
    doubts.forEach(
        (why, names) ->
            notes.add(NoteKind.TIMED_IN_DOUBT.of(why, Words.shortenedList(List.copyOf(names), 6))));
    return before
        .plusNotes(notes)
        .plusChangedMethods(
            differences.values().stream()
                .flatMap(d -> d.methods().stream().filter(method -> !d.removed().contains(method)))
                .filter(method -> !method.type().matches(".*_jmh(Test|Type).*"))
                .sorted(Comparator.comparing(MethodId::type).thenComparing(MethodId::signature))
                .map(
                    m ->
                        new ChangedMethod(
                            m.type().replace('/', '.'), m.signature(), ran.contains(m)))
                .toList());
  }
}
