package dev.bakeoff.benchmarks.internal.load;

import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.ProblemSelection;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.run.Subject;
import dev.bakeoff.core.internal.run.Variant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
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
    LoadedProblem home = lineup.home(subject);
    List<String> words =
        new ArrayList<>(List.of("verify", lineup.argument(), "--strategy", subject.strategy()));
    BiConsumer<String, @Nullable Object> option =
        (name, value) -> {
          if (value != null) {
            words.addAll(List.of(name, value.toString()));
          }
        };
    if (set == null && !calls.threads().isEmpty()) {
      selection.workloads().forEach(workload -> option.accept("--workload", workload));
      selection.sizes().forEach(size -> option.accept("--size", size));
    }
    option.accept("--threads", calls.threads().isEmpty() ? null : calls.mostThreads());
    if (set == null) {
      selection.inputs().forEach(input -> option.accept("--input", input));
    } else if (set.file() == null) {
      option.accept("--workload", set.workload());
    } else {
      Path here = Path.of("").toAbsolutePath();
      Path file = Path.of(set.file());
      option.accept("--input", file.startsWith(here) ? here.relativize(file) : file);
    }
    option.accept("--size", set == null ? null : set.size());
    option.accept("--seed", calls.seed());
    option.accept("--pool", calls.pool());
    if (!calls.timeout().equals(CallOptions.DEFAULT_TIMEOUT)) {
      option.accept("--timeout", calls.timeout().toMillis() + "ms");
    }
    subject.variant().classPath().forEach(path -> option.accept("--class-path", path));
    Stream.concat(home.jvm().options().deps().stream(), code.deps().stream())
        .forEach(dep -> option.accept("--dep", dep));
    if (home.entries().containsKey(subject.strategy())) {
      selection.entries().forEach(folder -> option.accept("--entry", folder));
    }
    option.accept("--jvm", home.jvm().options().home());
    home.jvm().options().jvmArgs().forEach(arg -> words.add("--jvm-arg=" + arg));
    return command(words);
  }
}
