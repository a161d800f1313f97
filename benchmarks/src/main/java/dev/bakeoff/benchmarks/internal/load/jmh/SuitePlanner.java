package dev.bakeoff.benchmarks.internal.load.jmh;

import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkKey;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.options.BenchmarkSelection;
import dev.bakeoff.benchmarks.internal.wire.BenchmarkInfo;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.Fault;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import dev.bakeoff.core.internal.text.Names;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses among JMH benchmarks, and arranges them into cases. */
public final class SuitePlanner {
  private static final int MAX_SUBJECTS = 50_000;

  private final BenchmarkSelection selection;
  private final VerdictRules rules;
  private final List<Pattern> includes;
  private final List<Pattern> excludes;
  private Findings findings = Findings.NONE.plusNote(NoteKind.BENCHMARKS_NOT_CROSS_CHECKED.of());
  private long subjects;

  public SuitePlanner(BenchmarkSelection selection, VerdictRules rules) {
    this.selection = selection;
    this.rules = rules;
    this.includes = patterns("--include", selection.includes());
    this.excludes = patterns("--exclude", selection.excludes());
  }

  private static List<Pattern> patterns(String option, List<String> texts) {
    try {
      return texts.stream().map(Pattern::compile).toList();
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          "%s '%s' is no regular expression: %s"
              .formatted(option, e.getPattern(), e.getDescription()));
    }
  }

  public SuitePlan plan(List<LoadedSuite> suites) {
    List<BenchmarkInfo> chosen =
        suites.stream()
            .flatMap(suite -> suite.benchmarks().stream())
            .filter(this::isChosen)
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInputException(
          "no benchmark is chosen by --include and --exclude; bakeoff list shows their names");
    }
    List<String> declared =
        chosen.stream().flatMap(info -> info.params().keySet().stream()).distinct().toList();
    selection
        .params()
        .keySet()
        .forEach(name -> Names.find("param", name, declared, Function.identity()));
    List<List<LoadedBenchmark>> loaded = suites.stream().map(this::expand).toList();
    if (loaded.stream().allMatch(List::isEmpty)) {
      Rejection first = findings.faults().get(0).description();
      throw new BadInputException(
          "no benchmark can be measured. %s.%s is skipped: %s"
              .formatted(first.problem(), first.strategy(), first.detail()));
    }
    var grouping =
        new BenchmarkGrouping(
            selection.grouping(),
            loaded.stream()
                .map(some -> some.stream().map(LoadedBenchmark::identity).toList())
                .toList());
    List<String> versions = suites.stream().map(LoadedSuite::jmhVersion).distinct().toList();
    if (versions.size() > 1) {
      findings = findings.plusNote(NoteKind.JMH_VERSIONS_DIFFER.of(Words.list(versions)));
    }
    if (suites.get(0).variant().build() == null) {
      findings = findings.plusNotes(grouping.notes());
    }
    return cases(loaded.stream().flatMap(List::stream).toList(), grouping);
  }

  private boolean isChosen(BenchmarkInfo info) {
    Predicate<Pattern> finds = pattern -> pattern.matcher(info.name()).find();
    return (includes.isEmpty() || includes.stream().anyMatch(finds))
        && excludes.stream().noneMatch(finds);
  }

  private List<LoadedBenchmark> expand(LoadedSuite suite) {
    List<LoadedBenchmark> all = new ArrayList<>();
    for (BenchmarkInfo info :
        withoutTwins(suite.benchmarks().stream().filter(this::isChosen).toList())) {
      String obstacle = obstacle(info, suite.jvm());
      if (obstacle == null) {
        combinations(info).forEach(params -> all.add(new LoadedBenchmark(suite, info, params)));
      } else {
        BenchmarkKey is = identity(info);
        findings =
            findings.plus(
                Fault.notRunnable(
                    is.type(),
                    Subject.of(is.method(), is.method(), suite.variant(), null),
                    obstacle));
      }
    }
    return all;
  }

  /**
   * Throughput and average time come from the same loop, so a class that asks for both needs only
   * one.
   */
  private List<BenchmarkInfo> withoutTwins(List<BenchmarkInfo> all) {
    Set<String> averaged =
        all.stream()
            .filter(info -> info.mode().equals("avgt"))
            .map(BenchmarkInfo::name)
            .collect(Collectors.toSet());
    Predicate<BenchmarkInfo> throughput = info -> info.mode().equals("thrpt");
    Set<String> needBoth =
        all.stream()
            .filter(throughput)
            .filter(info -> !averaged.contains(info.name()))
            .map(SuitePlanner::type)
            .collect(Collectors.toSet());
    List<BenchmarkInfo> kept =
        all.stream().filter(throughput.negate().or(info -> needBoth.contains(type(info)))).toList();
    if (kept.size() < all.size()) {
      findings = findings.plusNote(NoteKind.THROUGHPUT_MEASURED_AS_TIME.of());
    }
    return kept;
  }

  private static String type(BenchmarkInfo info) {
    return identity(info).type();
  }

  private static BenchmarkKey identity(BenchmarkInfo info) {
    return BenchmarkKey.of(info.name(), info.mode(), Map.of(), 1, 1);
  }

  /** Why it cannot be measured as it is meant. */
  private @Nullable String obstacle(BenchmarkInfo info, Jvm jvm) {
    for (String param : info.params().keySet()) {
      if (values(info, param).isEmpty()) {
        return "its param %s has no values; give them with --param %1$s=a,b".formatted(param);
      }
    }
    if (info.jvm() != null && jvm.options().home() == null) {
      return "its @Fork asks for the JVM " + info.jvm() + "; name that, or another, with --jvm";
    }
    return info.isSingleShot() && info.measurement().count() < 1
        ? "it asks for no shot to be measured"
        : null;
  }

  private List<String> values(BenchmarkInfo info, String param) {
    return selection
        .params()
        .getOrDefault(param, info.params().getOrDefault(param, List.of()))
        .stream()
        .distinct()
        .toList();
  }

  private List<Map<String, String>> combinations(BenchmarkInfo info) {
    List<Map<String, String>> all = List.of(Map.of());
    for (String param : info.params().keySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> others : all) {
        for (String value : values(info, param)) {
          Map<String, String> params = new TreeMap<>(others);
          params.put(param, value);
          longer.add(params);
        }
        if (subjects + longer.size() > MAX_SUBJECTS) {
          throw new BadInputException(
              "with the params of %s there are over %s benchmarks, which is the limit; choose some with --include or --param"
                  .formatted(info.name(), Words.count(MAX_SUBJECTS)));
        }
      }
      all = longer;
    }
    subjects += all.size();
    return all;
  }

  /**
   * In a gate each benchmark is a case of its own, with its own pace and its own share of the time.
   */
  private SuitePlan cases(List<LoadedBenchmark> all, BenchmarkGrouping grouping) {
    record Table(BenchmarkGrouping.Place place, @Nullable String gated) {}
    Map<Table, List<Subject>> tables = new LinkedHashMap<>();
    Map<SuitePlan.Key, LoadedBenchmark> benchmarks = new HashMap<>();
    for (LoadedBenchmark benchmark : all) {
      BenchmarkGrouping.Place place = grouping.place(benchmark.identity());
      String strategy = grouping.name(benchmark.identity());
      Jvm jvm = benchmark.jvm();
      String name = jvm.name(strategy);
      Variant common = benchmark.suite().variant();
      var variant =
          new Variant(common.build(), common.jvm(), common.vm(), jvm.args(), common.classPath());
      Subject subject =
          new Subject(
              name,
              strategy,
              variant,
              new SubjectFacts.OfBenchmark(benchmark.info().operations(), null));
      if (benchmarks.put(new SuitePlan.Key(place.series(), place.size(), subject.id()), benchmark)
          != null) {
        throw new BadInputException(
            "%s comes twice in %s; to compare two builds, name the old one with --against"
                .formatted(benchmark.info().name(), place.series().title(place.size())));
      }
      tables
          .computeIfAbsent(
              new Table(place, common.build() == null ? null : name), table -> new ArrayList<>())
          .add(subject);
    }

    List<RaceCase> cases = new ArrayList<>();
    tables.forEach(
        (table, rivals) ->
            cases.add(
                new RaceCase(
                    table.place.series(),
                    table.place.size(),
                    table.place.sizeUnit(),
                    null,
                    null,
                    false,
                    rules,
                    rivals)));
    return new SuitePlan(cases, findings, benchmarks);
  }
}
