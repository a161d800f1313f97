package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.child.Outline;
import dev.bakeoff.benchmarks.internal.child.Outline.WorkloadName;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Names;
import dev.bakeoff.core.internal.StrategyInfo;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.check.InputSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the names in a request into contests, and refuses names that match nothing. */
final class Lineup {
  private final Request request;
  private final SourceCompiler compiler;
  private final List<Entries.Entry> entries;

  private Lineup(Request request, SourceCompiler compiler) {
    this.request = request;
    this.compiler = compiler;
    this.entries = Entries.find(request.entries());
  }

  static List<Contest> of(Request request, List<Jvm> jvms, SourceCompiler compiler) {
    return new Lineup(request, compiler).contests(jvms);
  }

  private List<Contest> contests(List<Jvm> jvms) {
    Map<String, List<Platform>> problems = new LinkedHashMap<>();
    request.problems().forEach(p -> problems.put(p, Platforms.find(request, p, jvms, compiler)));
    List<Outline> outlines = problems.values().stream().map(p -> p.get(0).outline()).toList();
    Names.requireUsable("problem", outlines.stream().map(Outline::name).toList());

    // With several problems, a name need only belong to one of them.
    Stream<String> listed =
        outlines.stream().flatMap(o -> o.strategies().stream()).map(StrategyInfo::name);
    List<String> strategies =
        resolve(
            "strategy",
            request.strategies(),
            Stream.concat(listed, entries.stream().map(Entries.Entry::name)));
    Stream<String> offered =
        outlines.stream().flatMap(o -> o.workloads().stream()).map(WorkloadName::name);
    List<String> workloads =
        resolve("workload", request.workloads(), Stream.concat(offered, Stream.of("all")));

    List<Contest> contests = new ArrayList<>();
    problems.forEach((name, on) -> contests.add(contest(name, on, strategies, workloads)));
    if (!request.sizes().isEmpty()
        && contests.stream().flatMap(c -> c.sets().stream()).allMatch(set -> set.size() == null)) {
      throw new BadInputException("--size does not apply: these inputs have no size");
    }
    return contests;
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

  private Contest contest(
      String argument, List<Platform> platforms, List<String> strategies, List<String> workloads) {
    Outline outline = platforms.get(0).outline();
    List<Competitor> competitors = new ArrayList<>();
    for (Platform platform : platforms) {
      for (StrategyInfo info : platform.outline().strategies()) {
        if (strategies.isEmpty() ? !info.optIn() : strategies.contains(info.name())) {
          competitors.add(new Competitor(info, new Job.Source(info.name(), null), platform));
        }
      }
    }
    Names.requireUsable(
        "strategy",
        Stream.concat(
                outline.strategies().stream().map(StrategyInfo::name),
                entries.stream().map(Entries.Entry::name))
            .toList());
    Map<Competitor, String> unbuilt = new LinkedHashMap<>();
    boolean someNamed = entries.stream().anyMatch(entry -> strategies.contains(entry.name()));
    for (Entries.Entry entry : entries) {
      if (!someNamed || strategies.contains(entry.name())) {
        enter(entry, platforms, competitors, unbuilt);
      }
    }
    if (competitors.isEmpty() && unbuilt.isEmpty()) {
      throw new BadInputException("no strategy of " + outline.name() + " is chosen");
    }
    return new Contest(request, argument, outline, competitors, unbuilt, sets(outline, workloads));
  }

  private void enter(
      Entries.Entry entry,
      List<Platform> platforms,
      List<Competitor> competitors,
      Map<Competitor, String> unbuilt) {
    SourceCompiler.Compiled compiled =
        entry.sources().isEmpty()
            ? new SourceCompiler.Compiled(Path.of(""), null, "the folder holds no .java file")
            : compiler.compile(entry.sources(), platforms.get(0).classPath());
    var info = new StrategyInfo(entry.name(), null, null, false, false, compiled.module());
    var source = new Job.Source(entry.name(), compiled.classes().toString());
    for (Platform platform : platforms) {
      if (compiled.errors() == null) {
        competitors.add(new Competitor(info, source, platform));
      } else {
        unbuilt.put(new Competitor(info, source, platform), Words.cut(compiled.errors(), 2_000));
      }
    }
  }

  private List<InputSet> sets(Outline outline, List<String> named) {
    List<InputSet> sets = new ArrayList<>();
    Path file = request.input();
    if (file != null) {
      if (!outline.readsFiles()) {
        throw new BadInputException("--input needs a .reader, and " + outline.name() + " has none");
      }
      sets.add(new InputSet(file.getFileName().toString(), null, file.toAbsolutePath().toString()));
    }
    List<Integer> sizes = request.sizes().isEmpty() ? outline.sizes() : request.sizes();
    for (WorkloadName workload : outline.workloads()) {
      boolean isDefault = named.isEmpty() && sets.isEmpty();
      if (!isDefault && !named.contains(workload.name()) && !named.contains("all")) {
        continue;
      }
      if (workload.sized()) {
        new TreeSet<>(sizes).forEach(size -> sets.add(new InputSet(workload.name(), size, null)));
      } else {
        sets.add(new InputSet(workload.name(), null, null));
      }
    }
    if (sets.isEmpty()) {
      throw new BadInputException(
          outline.workloads().isEmpty()
              ? outline.name() + " has no workload, so it needs --input FILE"
              : "no workload of " + outline.name() + " is chosen");
    }
    return sets;
  }
}
