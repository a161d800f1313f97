package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.core.BadInputException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name an old build, to hold the new one against. */
public final class OldBuildOptions {
  @Option(
      names = "--against",
      paramLabel = "OLD_CP",
      description =
          "Compare with an old build: this class path in place of --class-path, or of a jar of JMH benchmarks.")
  List<String> against = new ArrayList<>();

  @Option(
      names = "--against-ref",
      paramLabel = "REF",
      description =
          "The same, with this git revision as the old build. It is built in a temporary copy, and --class-path and the jar are looked up there.")
  @Nullable String againstRef;

  @Option(
      names = "--build",
      paramLabel = "COMMAND",
      description = "Builds that revision. Default: Maven or Gradle, whichever it has.")
  @Nullable String build;

  public boolean isGiven() {
    return !against.isEmpty() || againstRef != null;
  }

  /**
   * Refuses options that do not make a gate. A jar, a folder or a method's file is a build by
   * itself.
   */
  public void requireBothBuilds(List<String> problems, List<String> classPath) {
    boolean isBuild =
        problems.stream().anyMatch(ProblemArgument::isBuild)
            || !ProblemArgument.methodFiles(problems).isEmpty();
    if (!isGiven() || (classPath.isEmpty() && !isBuild)) {
      throw new BadInputException(
          isBuild
              ? "a gate needs --against, with the old jar or folder, or --against-ref"
              : againstRef != null
                  ? "--against-ref needs --class-path, with the classes that the build makes"
                  : "a gate needs both --class-path NEW_CP and --against OLD_CP, or --against-ref");
    }
  }

  public void applyTo(Bakeoff bakeoff) {
    Optional.ofNullable(againstRef).ifPresent(bakeoff::againstRef);
    Optional.ofNullable(build).ifPresent(bakeoff::build);
    if (!against.isEmpty()) {
      bakeoff.against(String.join(File.pathSeparator, against));
    }
  }
}
