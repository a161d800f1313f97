package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline;
import dev.bakeoff.benchmarks.internal.wire.ProblemOutline.WorkloadName;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.pattern.InputPattern;
import dev.bakeoff.core.internal.problem.StrategyInfo;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the names that the user gave into line-ups, and refuses names that match nothing. */
public final class LineupPlanner {
  private final ProblemSelection selection;
  private final ProblemLoader loader;
  private final Map<String, List<Path>> entries;

  public LineupPlanner(ProblemSelection selection, ProblemLoader loader) {
    this.selection = selection;
    this.loader = loader;
    this.entries = EntryFinder.find(selection.entries());
  }

  public List<Lineup> lineups(List<String> arguments) {
    Map<List<String>, List<LoadedProblem>> problems = new LinkedHashMap<>();
    loader
        .problemsIn(arguments)
        .forEach(named -> problems.put(named, loader.load(named, selection)));
    List<ProblemOutline> outlines =
        problems.values().stream().map(p -> p.get(0).outline()).toList();
    Names.requireUsable("problem", outlines.stream().map(ProblemOutline::name).toList());
    // With several problems, a name need only belong to one of them.
    List<String> strategies =
        resolve(
            "strategy",
            selection.strategies(),
            problems.values().stream().flatMap(LineupPlanner::rivals).flatMap(this::strategyNames));
    List<String> offered =
        outlines.stream().flatMap(o -> o.workloads().stream()).map(WorkloadName::name).toList();
    Stream<String> patterns =
        selection.workloads().stream()
            .filter(name -> InputPattern.parse(name, offered).isPresent());
    List<String> workloads =
        resolve(
            "workload",
            selection.workloads(),
            Stream.of(offered.stream(), patterns, Stream.of("all")).flatMap(Function.identity()));
    List<Lineup> lineups = new ArrayList<>();
    problems.forEach(
        (name, loaded) ->
            lineups.add(
                lineup(
                    name,
                    loaded,
                    loaded.get(0).jvm().options().sweptProperty() == null
                        ? strategies
                        : List.of(swept(loaded, strategies)),
                    workloads)));
    if (!selection.sizes().isEmpty()
        && lineups.stream().flatMap(l -> l.sets().stream()).allMatch(set -> set.size() == null)) {
      throw new BadInputException("--size does not apply: these inputs have no size");
    }
    return lineups;
  }

  /** A sweep's rows are its values, so it has one strategy: the one named, or the only rival. */
  private String swept(List<LoadedProblem> loaded, List<String> named) {
    LoadedProblem first = loaded.get(0);
    List<String> choices = new ArrayList<>(named);
    if (named.isEmpty()) {
      strategyNames(first.outline()).forEach(choices::add);
      choices.removeIf(
          name ->
              first.outline().strategies().size() > 1 && name.equals(first.outline().reference()));
    }
    if (choices.size() > 1 || first.methodSide() != null) {
      throw new BadInputException(
          "--sweep tunes one strategy; choose it with --strategy, or name one method");
    }
    loader.noteSweep(first, choices.get(0));
    return choices.get(0);
  }

  /** The outlines that have the problem's strategies: the first side's, or those of all methods. */
  private static Stream<ProblemOutline> rivals(List<LoadedProblem> sides) {
    return sides.stream()
        .limit(sides.get(0).methodSide() == null ? 1 : sides.size())
        .map(LoadedProblem::outline);
  }

  private Stream<String> strategyNames(ProblemOutline outline) {
    return Stream.concat(
        outline.strategies().stream().map(StrategyInfo::name), entries.keySet().stream());
  }

  /** A value is one name if there is such a name, and otherwise a list with commas. */
  private static List<String> resolve(String kind, List<String> values, Stream<String> names) {
    List<String> known = names.distinct().toList();
    return values.stream()
        .flatMap(
            v -> known.contains(v) ? Stream.of(v) : Stream.of(v.split(",", -1)).map(String::strip))
        .map(name -> Names.find(kind, name, known, Function.identity()))
        .toList();
  }

  private Lineup lineup(
      List<String> arguments,
      List<LoadedProblem> loaded,
      List<String> strategies,
      List<String> workloads) {
    ProblemOutline outline = loaded.get(0).outline();
    Names.requireUsable("strategy", strategyNames(outline).toList());

    if (outline.stateful() && !entries.isEmpty()) {
      throw new BadInputException(
          "--entry takes plain strategies, and those of " + outline.name() + " are stateful");
    }
    // Methods that are apart are checked only against each other, so the first has to take part.
    String baseline = loaded.get(0).methodSide();
    List<Subject> subjects = new ArrayList<>();
    Map<SubjectId, LoadedProblem> problems = new HashMap<>();
    for (LoadedProblem withoutEntries : loaded) {
      Map<String, SourceCompiler.Compiled> compiled = compileEntries(withoutEntries, strategies);
      LoadedProblem problem = withoutEntries.with(compiled);
      Stream.concat(
              problem.outline().strategies().stream()
                  .filter(
                      s ->
                          strategies.isEmpty()
                              ? !s.optIn()
                              : strategies.contains(s.name()) || s.name().equals(baseline)),
              compiled.keySet().stream().map(name -> StrategyInfo.of(name, false)))
          .forEach(
              info -> {
                Subject subject =
                    Subject.of(
                        problem.jvm().name(info.name()),
                        info.name(),
                        problem.variant(),
                        info.cost());
                subjects.add(subject);
                problems.put(subject.id(), problem);
              });
    }
    if (subjects.isEmpty()) {
      throw new BadInputException("no strategy of " + outline.name() + " is chosen");
    }
    return new Lineup(arguments, outline, subjects, problems, sets(outline, workloads));
  }

  private Map<String, SourceCompiler.Compiled> compileEntries(
      LoadedProblem beside, List<String> strategies) {
    boolean someNamed = entries.keySet().stream().anyMatch(strategies::contains);
    Map<String, SourceCompiler.Compiled> compiled = new LinkedHashMap<>();
    entries.forEach(
        (name, sources) -> {
          if (!someNamed || strategies.contains(name)) {
            compiled.put(
                name,
                sources.isEmpty()
                    ? new SourceCompiler.Compiled(
                        Path.of(""), null, "the folder holds no .java file")
                    : loader.compile(sources, beside));
          }
        });
    return compiled;
  }

  private List<InputSet> sets(ProblemOutline outline, List<String> named) {
    List<InputSet> sets = new ArrayList<>();
    List<Integer> sizes = selection.sizes().isEmpty() ? outline.sizes() : selection.sizes();
    // A file of operations says nothing of the structure that they are done on.
    boolean sized =
        outline.stateful()
            && (!selection.sizes().isEmpty()
                || outline.workloads().isEmpty()
                || outline.workloads().get(0).sized());
    for (InputSet set :
        InputFiles.find(
            selection.inputs(), outline.workloads().stream().map(WorkloadName::name).toList())) {
      if (outline.stateful() && !outline.readsFiles()) {
        throw new BadInputException("--input needs a .reader, and " + outline.name() + " has none");
      }
      sets.addAll(sized ? new TreeSet<>(sizes).stream().map(set::withSize).toList() : List.of(set));
    }
    for (WorkloadName workload : outline.workloads()) {
      boolean isDefault = named.isEmpty() && sets.isEmpty();
      List<String> chosen = new ArrayList<>();
      if (isDefault || named.contains(workload.name()) || named.contains("all")) {
        chosen.add(workload.name());
      }
      named.stream()
          .filter(
              name ->
                  InputPattern.parse(name, List.of(workload.name())).isPresent()
                      && outline.workloads().stream().noneMatch(own -> own.name().equals(name)))
          .distinct()
          .forEach(chosen::add);
      for (String name : chosen) {
        if (workload.sized()) {
          new TreeSet<>(sizes).forEach(size -> sets.add(new InputSet(name, size, null)));
        } else {
          sets.add(new InputSet(name, null, null));
        }
      }
    }
    if (sets.isEmpty()) {
      throw new BadInputException(
          outline.workloads().isEmpty()
              ? outline.name() + " has no .workload, so it needs --input FILE"
              : "no workload of " + outline.name() + " is chosen");
    }
    return sets;
  }
}
