package dev.bakeoff.benchmarks.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs another program to its end, and holds the result.
 *
 * @param output both of its streams
 */
public record ProgramResult(boolean succeeded, String output) {
  /**
   * A git hook sets these, and they would point every git command at the user's own repository and
   * index.
   */
  private static final List<String> GIT_LOCATION_VARIABLES =
      List.of(
          "GIT_DIR",
          "GIT_WORK_TREE",
          "GIT_INDEX_FILE",
          "GIT_COMMON_DIR",
          "GIT_OBJECT_DIRECTORY",
          "GIT_PREFIX");

  /** One that cannot be started has failed, and its output says why. */
  public static ProgramResult run(Path folder, List<String> command) {
    return run(folder, command, "");
  }

  /** The same, with this as its standard input. */
  public static ProgramResult run(Path folder, List<String> command, String input) {
    var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeAll(GIT_LOCATION_VARIABLES);
    try {
      // A daemon that a build leaves behind would hold a pipe open.
      File log = File.createTempFile("bakeoff-", ".log");
      log.deleteOnExit();
      boolean succeeded = await(builder.redirectOutput(log).start(), input) == 0;
      String output = TextFiles.read(log.toPath());
      boolean unused = log.delete();
      return new ProgramResult(succeeded, output.strip());
    } catch (IOException e) {
      return new ProgramResult(false, String.valueOf(e.getMessage()));
    }
  }

  private static int await(Process process, String input) throws IOException {
    var stop =
        new Thread(
            () -> {
              process.descendants().forEach(ProcessHandle::destroy);
              process.destroy();
            });
    Runtime.getRuntime().addShutdownHook(stop);
    try (var in = process.outputWriter(UTF_8)) {
      in.write(input);
    }
    int exit = process.onExit().join().exitValue();
    try {
      Runtime.getRuntime().removeShutdownHook(stop);
    } catch (IllegalStateException e) {
      throw new ToolFailure("interrupted"); // The JVM is ending, and the hook has stopped it.
    }
    return exit;
  }

  /**
   * Without colours. An answer comes after any warnings, and the cause of a failure near the end.
   */
  public String lastLines(int count) {
    List<String> lines =
        output
            .replaceAll("\\e\\[[\\d;]*m", "")
            .lines()
            .filter(line -> !line.isBlank())
            .map(line -> Words.cut(line, 1_000))
            .toList();
    return String.join("\n", lines.subList(Math.max(0, lines.size() - count), lines.size()));
  }
}
