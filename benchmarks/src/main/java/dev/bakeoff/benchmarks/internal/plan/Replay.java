package dev.bakeoff.benchmarks.internal.plan;

import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes commands that a user can paste into a shell. */
public final class Replay {
  private Replay() {}

  public static String command(List<String> arguments) {
    return "bakeoff " + arguments.stream().map(Replay::quote).collect(Collectors.joining(" "));
  }

  /** The check of one strategy, on the same inputs as before. */
  public static String verify(
      Request request, Lineup lineup, Subject subject, @Nullable InputSet set) {
    LoadedProblem home = lineup.home(subject);
    List<String> words =
        new ArrayList<>(List.of("verify", lineup.argument(), "--strategy", subject.strategy()));
    BiConsumer<String, @Nullable Object> option =
        (name, value) -> {
          if (value != null) {
            words.addAll(List.of(name, value.toString()));
          }
        };
    if (set == null && !request.threads.isEmpty()) {
      request.workloads.forEach(workload -> option.accept("--workload", workload));
      request.sizes.forEach(size -> option.accept("--size", size));
    }
    option.accept("--threads", request.threads.isEmpty() ? null : Collections.max(request.threads));
    if (set != null && set.file() == null) {
      option.accept("--workload", set.workload());
    } else {
      option.accept("--input", request.input);
    }
    option.accept("--size", set == null ? null : set.size());
    option.accept("--seed", request.seed);
    option.accept("--pool", request.pool);
    if (!request.timeout.equals(Request.DEFAULT_TIMEOUT)) {
      option.accept("--timeout", request.timeout.toMillis() + "ms");
    }
    subject.variant().classPath().forEach(path -> option.accept("--class-path", path));
    if (home.entries().containsKey(subject.strategy())) {
      request.entries.forEach(folder -> option.accept("--entry", folder));
    }
    option.accept("--jvm", home.jvm().options().home());
    home.jvm().options().jvmArgs().forEach(arg -> words.add("--jvm-arg=" + arg));
    return command(words);
  }

  private static String quote(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
