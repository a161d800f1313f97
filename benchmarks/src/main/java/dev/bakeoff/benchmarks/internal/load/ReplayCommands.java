package dev.bakeoff.benchmarks.internal.load;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.cost.Order;
import dev.bakeoff.core.internal.cost.WorstCase;
import dev.bakeoff.core.internal.pattern.InputPattern;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes commands that a user can paste into a shell. */
public final class ReplayCommands {
  private final CodeOptions code;
  private final ProblemSelection selection;
  private final CallOptions calls;

  public ReplayCommands(CodeOptions code, ProblemSelection selection, CallOptions calls) {
    this.code = code;
    this.selection = selection;
    this.calls = calls;
  }

  /** The launcher says how it was called, since it may not be on the PATH. */
  public static String command(List<String> arguments) {
    return Shell.INTERACTIVE.line(
        Stream.concat(Stream.of(System.getProperty("bakeoff.name", "bakeoff")), arguments.stream())
            .toList());
  }

  /** The check of one strategy, on the same inputs as before; null if its build will be gone. */
  public @Nullable String verify(Lineup lineup, Subject subject, @Nullable InputSet set) {
    if (code.oldBuild() instanceof OldBuild.AtRevision
        && subject.variant().build() == Variant.Build.OLD) {
      return null;
    }
    LoadedProblem problem = lineup.problemOf(subject);
    Arguments words = verifyInputs(lineup, subject.strategy(), problem, set);
    subject.variant().classPath().forEach(path -> words.add("--class-path", path));
    Stream.concat(problem.jvm().options().deps().stream(), code.deps().stream())
        .forEach(dep -> words.add("--dep", dep));
    words.addJvm(problem.jvm().options());
    return command(words.list);
  }

  /** The same for a strategy that differs between two builds or variants, which it names both. */
  public String verifyAcross(
      Lineup lineup,
      String strategy,
      LoadedProblem baseline,
      LoadedProblem candidate,
      @Nullable InputSet set) {
    Arguments words = verifyInputs(lineup, strategy, candidate, set);
    addSides(
        words,
        Stream.of(baseline, candidate).map(side -> side.jvm().options()).distinct().toList());
    return command(words.list);
  }

  /** The whole check again. What the edge search finds depends on all the code that guides it. */
  public String search(Lineup lineup) {
    var words = new Arguments();
    addProblem(words, "verify", lineup);
    selection.strategies().forEach(strategy -> words.add("--strategy", strategy));
    selection.workloads().forEach(workload -> words.add("--workload", workload));
    selection.sizes().forEach(size -> words.add("--size", size));
    selection.inputs().forEach(input -> words.add("--input", input));
    selection.entries().forEach(folder -> words.add("--entry", folder));
    addEffort(words);
    addCalls(words);
    addSides(words, code.variants());
    return command(words.list);
  }

  /** The count that holds one strategy to a limit on one workload. */
  public String count(Lineup lineup, Subject subject, String workload, Order limit) {
    var words = new Arguments();
    addProblem(words, "count", lineup);
    words.add("--strategy", subject.strategy());
    selection.entries().forEach(folder -> words.add("--entry", folder));
    words.add("--workload", workload);
    words.add("--max-cost", limit);
    addEffort(words);
    addCalls(words);
    addSides(words, code.variants());
    return command(words.list);
  }

  /** A race of the rivals on a workload, and on the worst case that was found for it. */
  public String race(Lineup lineup, String workload, WorstCase.Find find) {
    var words = new Arguments();
    addProblem(words, "compare", lineup);
    selection.strategies().forEach(strategy -> words.add("--strategy", strategy));
    selection.entries().forEach(folder -> words.add("--entry", folder));
    words.add("--workload", workload);
    words.add("--workload", find.workload());
    words.add("--size", find.size());
    addCalls(words);
    words.add(
        "--pool",
        lineup.outline().stateful() && calls.pool() == null
            ? InputPattern.operationsAt(find.size())
            : null);
    addSides(words, code.variants());
    return command(words.list);
  }

  private void addSides(Arguments words, List<VariantOptions> variants) {
    code.classPath().forEach(path -> words.add("--class-path", path));
    code.deps().forEach(dep -> words.add("--dep", dep));
    if (code.oldBuild() instanceof OldBuild.OnClassPath old) {
      words.add("--against", old.classPath());
    } else if (code.oldBuild() instanceof OldBuild.AtRevision old) {
      words.add("--against-ref", old.ref());
      // The Maven plugin's recipe is of no use outside it.
      if (old.recipe() != null && old.recipe().classPathFile() == null) {
        words.add("--build", old.recipe().command());
      }
    }
    VariantOptions last = variants.get(variants.size() - 1);
    if (last.name() == null) {
      words.addJvm(last);
    } else if (code.sweptProperty() != null) {
      words.add(
          "--sweep",
          variants.stream()
              .map(value -> requireNonNull(value.name()).split("=", 2)[1])
              .collect(Collectors.joining(",", code.sweptProperty() + "=", "")));
      words.add("--jvm", last.home());
      last.jvmArgs()
          .subList(0, last.jvmArgs().size() - 1)
          .forEach(arg -> words.list.add("--jvm-arg=" + arg));
    } else {
      variants.forEach(variant -> words.add("--variant", variant.asArgument()));
    }
  }

  private void addProblem(Arguments words, String command, Lineup lineup) {
    words.list.add(command);
    words.list.addAll(lineup.arguments());
    words.add("--args", code.methods().args());
    code.methods().ignored().stream().sorted().forEach(part -> words.add("--ignore", part));
  }

  private void addEffort(Arguments words) {
    words.add(
        "--effort",
        calls.effort() == 1 ? null : Words.withoutTrailingZeros(String.valueOf(calls.effort())));
  }

  private void addCalls(Arguments words) {
    words.add("--seed", calls.seed());
    words.add("--pool", calls.pool());
    if (!calls.timeout().equals(CallOptions.DEFAULT_TIMEOUT)) {
      words.add("--timeout", calls.timeout().toMillis() + "ms");
    }
  }

  private static final class Arguments {
    final List<String> list = new ArrayList<>();

    /** Adds nothing for null. */
    void add(String option, @Nullable Object value) {
      if (value != null) {
        list.addAll(List.of(option, value.toString()));
      }
    }

    void addJvm(VariantOptions options) {
      add("--jvm", options.home());
      options.jvmArgs().forEach(arg -> list.add("--jvm-arg=" + arg));
    }
  }

  private Arguments verifyInputs(
      Lineup lineup, String strategy, LoadedProblem problem, @Nullable InputSet set) {
    var words = new Arguments();
    addProblem(words, "verify", lineup);
    words.add("--strategy", strategy);
    if (set == null && !calls.threads().isEmpty()) {
      selection.workloads().forEach(workload -> words.add("--workload", workload));
      selection.sizes().forEach(size -> words.add("--size", size));
    }
    words.add("--threads", calls.threads().isEmpty() ? null : calls.mostThreads());
    if (set == null) {
      selection.inputs().forEach(input -> words.add("--input", input));
    } else if (set.file() == null) {
      words.add("--workload", set.workload());
    } else {
      Path here = Path.of("").toAbsolutePath();
      Path file = Path.of(set.file());
      words.add("--input", file.startsWith(here) ? here.relativize(file) : file);
    }
    words.add("--size", set == null ? null : set.size());
    addCalls(words);
    if (problem.entries().containsKey(strategy)) {
      selection.entries().forEach(folder -> words.add("--entry", folder));
    }
    return words;
  }
}
