package dev.bakeoff.benchmarks.internal.count;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CountOptions;
import dev.bakeoff.benchmarks.internal.system.Parallel;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.cost.StepCurve;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.count.StepCounter;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Has traced JVMs count the steps of the strategies that passed the cross-check. */
public final class CountRunner {
  /** A recursion that is as deep as the input is long is to be counted, and not to overflow. */
  private static final String DEEP_STACK = "-Xss256m";

  /** A race may choose the optimising compiler, whose intrinsics would hide steps. */
  private static final Pattern COMPILER_CHOICE =
      Pattern.compile("-XX:(-TieredCompilation|TieredStopAtLevel=.*|CompilationMode=.*)");

  /** So that many entries are counted on several cores. */
  private static final int MAX_IN_A_JVM = 8;

  private final Lineup lineup;
  private final CallOptions calls;
  private final CountOptions options;
  private final ReplayCommands replay;
  private final Progress progress;
  private final CheckPlan plan;

  /** By row and workload. */
  private final Map<List<String>, StepCurve> curves = new ConcurrentHashMap<>();

  public CountRunner(
      Lineup lineup,
      CallOptions calls,
      CountOptions options,
      ReplayCommands replay,
      Progress progress) {
    this.lineup = lineup;
    this.calls = calls;
    this.options = options;
    this.replay = replay;
    this.progress = progress;
    this.plan = new CheckPlan(calls.seed(), calls.timeout(), List.of(), null, false, List.of());
  }

  /** The sizes of each workload that has any. */
  public static Map<String, List<Integer>> sizedWorkloads(Lineup lineup) {
    return lineup.sets().stream()
        .filter(set -> set.file() == null && set.size() != null)
        .collect(
            Collectors.groupingBy(
                InputSet::workload,
                LinkedHashMap::new,
                Collectors.mapping(set -> requireNonNull(set.size()), Collectors.toList())));
  }

  /**
   * Returns the curves, and the rejections that follow from them.
   *
   * @param sizes for each workload, those to count at beside the ones that settle the order
   */
  public Findings count(
      Findings checked, Map<String, List<Integer>> sizes, List<String> agentFlags) {
    List<Subject> subjects =
        lineup.subjects().stream()
            .filter(
                subject ->
                    checked.passed().stream()
                        .anyMatch(
                            p ->
                                p.problem().equals(lineup.name())
                                    && p.id().equals(subject.id().toString())))
            .toList();
    progress.step(
        (options.worst()
                ? "Counting steps, and searching for worst cases, of "
                : "Counting the steps of ")
            + Words.count(subjects.size(), "strategy"));
    // A search takes the constants of all that has run, so each strategy then has a JVM of its own.
    Map<Object, List<Subject>> groups =
        subjects.stream()
            .collect(
                Collectors.groupingBy(
                    s ->
                        options.worst()
                            ? s
                            : List.of(lineup.problemOf(s), subjects.indexOf(s) / MAX_IN_A_JVM),
                    LinkedHashMap::new,
                    Collectors.toList()));
    var request =
        new StepCounter.Request(sizes, options.worst(), calls.searchesEdges() ? calls.effort() : 1);
    List<String> flags = BuildClassPaths.concat(agentFlags, List.of(DEEP_STACK));
    Parallel.each(List.copyOf(groups.values()), group -> countTogether(group, request, flags));

    // A teacher's reference may well be brute force.
    List<Subject> limited = lineup.entries().isEmpty() ? subjects : lineup.entries();
    Findings found = Findings.NONE;
    for (String workload : sizes.keySet()) {
      for (Subject subject : subjects) {
        StepCurve curve = confirmed(subject, requireNonNull(curves.get(key(subject, workload))));
        found = found.plusCurves(List.of(curve));
        if (options.maxCost() != null
            && subject.variant().build() != Variant.Build.OLD
            && limited.contains(subject)
            && !found.disqualifies(lineup.name(), subject.id())) {
          found =
              found.plus(
                  CostLimit.judge(
                      subject,
                      curve,
                      options.maxCost(),
                      name ->
                          replay.count(lineup, subject, name, requireNonNull(options.maxCost()))));
        }
      }
    }
    return found;
  }

  private static List<String> key(Subject subject, String workload) {
    return List.of(subject.id().toString(), workload);
  }

  /** When one of them brings the JVM down, the rest go on in another. */
  private void countTogether(List<Subject> group, StepCounter.Request request, List<String> flags) {
    LoadedProblem problem = lineup.problemOf(group.get(0)).withoutArguments(COMPILER_CHOICE);
    List<String> names = group.stream().map(Subject::strategy).toList();
    Event end =
        problem.check(
            new Job.Count(new Job.Check(problem.code(), names, plan), request),
            names,
            flags,
            calls.timeout(),
            event -> {
              if (event instanceof Event.Counted counted) {
                Subject subject = group.get(names.indexOf(counted.curve().id()));
                curves.put(
                    key(subject, counted.curve().workload()),
                    counted.curve().asRow(lineup.name(), subject.id().toString()));
              }
            });
    if (!(end instanceof Event.Died died)) {
      return;
    }
    int blamed = 0;
    while (blamed < group.size() - 1 && hasAllCurves(group.get(blamed), request)) {
      blamed++;
    }
    Subject subject = group.get(blamed);
    for (String workload : request.sizes().keySet()) {
      StepCurve known =
          curves.putIfAbsent(
              key(subject, workload),
              new StepCurve(
                  lineup.name(),
                  workload,
                  subject.id().toString(),
                  subject.facts().cost(),
                  List.of(),
                  List.of(),
                  "it " + died.detail(),
                  null,
                  null));
      if (known != null && known.worst() == null && known.obstacle() == null && options.worst()) {
        curves.put(
            key(subject, workload),
            known.cutShortBy("in the search for its worst case, it " + died.detail()));
      }
    }
    if (blamed + 1 < group.size()) {
      countTogether(group.subList(blamed + 1, group.size()), request, flags);
    }
  }

  private boolean hasAllCurves(Subject subject, StepCounter.Request request) {
    return request.sizes().keySet().stream()
        .allMatch(workload -> curves.containsKey(key(subject, workload)));
  }

  /** Times its worst case in a JVM without the agent, while nothing else runs. */
  private StepCurve confirmed(Subject subject, StepCurve curve) {
    WorstCase.Find find = curve.find().orElse(null);
    if (find == null) {
      return curve;
    }
    progress.step("Timing the worst case of " + subject.id());
    LoadedProblem problem = lineup.problemOf(subject);
    List<String> names = List.of(subject.strategy());
    Event end =
        problem.check(
            new Job.TimeWorst(new Job.Check(problem.code(), names, plan), curve.workload(), find),
            names,
            List.of(DEEP_STACK),
            calls.timeout(),
            event -> {});
    return curve.with(
        requireNonNull(curve.worst())
            .confirmed(
                end instanceof Event.TimedWorst timed ? timed.timing() : null,
                replay.race(lineup, curve.workload(), find)));
  }
}
