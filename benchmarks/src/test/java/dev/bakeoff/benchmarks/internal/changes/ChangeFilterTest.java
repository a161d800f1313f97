package dev.bakeoff.benchmarks.internal.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.fork.Targets;
import dev.bakeoff.benchmarks.internal.grouping.BenchmarkGrouping;
import dev.bakeoff.benchmarks.internal.load.jmh.SuiteLoader;
import dev.bakeoff.benchmarks.internal.load.jmh.SuitePlan;
import dev.bakeoff.benchmarks.internal.load.jmh.SuitePlanner;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.options.BenchmarkSelection;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.ChangedMethod;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Traces a real suite, which has a benchmark for each line of changes.txt. */
@Tag("slow")
class ChangeFilterTest {
  private record Kind(String name, String expression, String members) {
    String source(int build) {
      return """
          package p;
          import java.util.*;
          import java.util.concurrent.*;
          import java.util.function.*;
          import java.util.stream.*;
          public class %s {
            public static boolean rare;
            static final String NAME = "p.%1$s";
            public static Object run() throws Throwable { return %s; }
            %s
          }"""
          .formatted(
              name,
              expression,
              members.replaceAll("<<(.*?)\\|(.*?)>>", "$" + build).replace("NEWLINE", "\n"));
    }
  }

  @TempDir Path folder;

  private static List<Kind> kinds() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/changes.txt")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" \\| ", 3))
        .map(parts -> new Kind(parts[0], parts[1], parts[2]))
        .toList();
  }

  private Path compile(List<Kind> kinds, int build) throws IOException {
    Path sources = Files.createDirectories(folder.resolve("sources" + build));
    Path classes = folder.resolve("classes" + build);
    List<String> arguments = new ArrayList<>(List.of("-g", "-proc:none", "-d", classes.toString()));
    for (Kind kind : kinds) {
      arguments.add(
          Files.writeString(sources.resolve(kind.name + ".java"), kind.source(build)).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return classes;
  }

  private Launcher.Checked filter(List<Kind> kinds, Path old, Path now) throws IOException {
    Path suite =
        Files.writeString(
            folder.resolve("Suite.java"),
            kinds.stream()
                .map(
                    kind ->
                        "@Benchmark public Object %s() throws Throwable { return p.%1$s.run(); }"
                            .formatted(kind.name))
                .collect(
                    Collectors.joining(
                        "\n", "import org.openjdk.jmh.annotations.*; public class Suite {", "}")));
    var code =
        new CodeOptions(
            List.of(suite.toString()),
            List.of(now.toString()),
            List.of(),
            VariantOptions.all(List.of(), List.of(), List.of("-XX:TieredStopAtLevel=1")),
            new OldBuild.OnClassPath(old.toString()),
            new MethodOptions(null, Set.of()));
    var host = HostProgram.of(ClassPaths.visibleTo(getClass()), Progress.SILENT);
    var calls = new CallOptions(1, Duration.ofMinutes(5), null, List.of(), 0);
    try (var context = new LoadingContext(code, calls.timeout(), host)) {
      SuitePlan plan =
          new SuitePlanner(
                  new BenchmarkSelection(
                      List.of(), List.of(), Map.of(), BenchmarkGrouping.Options.NONE),
                  VerdictRules.race(0.05, null))
              .plan(new SuiteLoader(context).load(suite.toString()));
      return new ChangeFilter(
              new Targets(null, plan, calls, host.kit()), context::scratch, Progress.SILENT)
          .apply(
              new Launcher.Checked(
                  Findings.NONE,
                  plan.cases().stream().map(one -> new CaseEvidence(one, List.of())).toList()));
    }
  }

  private static List<String> unchanged(Launcher.Checked checked) {
    return checked.cases().stream()
        .filter(evidence -> evidence.rules().unchanged())
        .map(evidence -> evidence.raceCase().subjects().get(0).name())
        .toList();
  }

  private static String answerOnTheRarePath(Kind kind, Path build) throws Exception {
    try (var loader = ClassPaths.loader(List.of(build), null)) {
      Class<?> type = loader.loadClass("p." + kind.name);
      type.getField("rare").set(null, true);
      return String.valueOf(type.getMethod("run").invoke(null));
    }
  }

  @Test
  void aBenchmarkIsUnchangedExactlyIfBothBuildsGiveItTheSameAnswer() throws Exception {
    List<Kind> kinds = kinds();
    Path old = compile(kinds, 1);
    Path now = compile(kinds, 2);
    List<String> same = new ArrayList<>();
    for (Kind kind : kinds) {
      if (answerOnTheRarePath(kind, old).equals(answerOnTheRarePath(kind, now))) {
        same.add(kind.name);
      }
    }
    assertThat(same).hasSize(6).allMatch(name -> name.startsWith("same"));

    Launcher.Checked checked = filter(kinds, old, now);

    assertThat(unchanged(checked)).containsExactlyInAnyOrderElementsOf(same);
    assertThat(checked.findings().notes().toString())
        .contains("by reflection")
        .doesNotContain("could not be traced");
    assertThat(checked.findings().changedMethods())
        .contains(
            new ChangedMethod("p.body", "f()I", true),
            new ChangedMethod("p.catchBlock", "g()I", false),
            new ChangedMethod("p.sameBesideAChangedMethod", "unused()I", false));
  }

  @Test
  void whatCannotBeFollowedIsTimed() throws IOException {
    List<Kind> kinds =
        List.of(
            new Kind("callsNative", "rare ? f() : 0", "static native int f();"),
            new Kind("fails", "1 / (rare ? 1 : 0)", ""),
            new Kind("plain", "1", "int unused() { return <<1|2>>; }"));
    Path old = compile(kinds, 1);
    Path now = compile(kinds, 2);
    Launcher.Checked checked = filter(kinds, old, now);

    assertThat(unchanged(checked)).containsExactly("plain");
    assertThat(checked.findings().notes().toString())
        .contains("native code: callsNative", "be traced: fails");

    Files.writeString(now.resolve("table.txt"), "new");
    checked = filter(kinds.subList(2, 3), old, now);

    assertThat(unchanged(checked)).isEmpty();
    assertThat(checked.findings().notes().toString()).contains("differ in table.txt");
  }
}
