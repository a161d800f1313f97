package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.core.internal.check.InputSet;
import java.util.ArrayList;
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
  static String verify(Request request, String problem, Competitor who, @Nullable InputSet set) {
    List<String> words = new ArrayList<>(List.of("verify", problem, "--strategy", who.name()));
    BiConsumer<String, @Nullable Object> option =
        (name, value) -> {
          if (value != null) {
            words.addAll(List.of(name, value.toString()));
          }
        };
    if (set != null && set.file() == null) {
      option.accept("--workload", set.workload());
      option.accept("--size", set.size());
    } else {
      option.accept("--input", request.input());
    }
    option.accept("--seed", request.seed());
    option.accept("--pool", request.pool());
    if (!request.timeout().equals(Request.DEFAULT_TIMEOUT)) {
      option.accept("--timeout", request.timeout().toMillis() + "ms");
    }
    who.platform().userClassPath().forEach(path -> option.accept("--class-path", path));
    if (who.source().classes() != null) {
      request.entries().forEach(folder -> option.accept("--entry", folder));
    }
    option.accept("--jvm", who.platform().jvm().home());
    request.jvmArgs().forEach(arg -> words.add("--jvm-arg=" + arg));
    return command(words);
  }

  private static String quote(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
