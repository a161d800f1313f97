package dev.bakeoff.benchmarks.internal.record;

import static java.util.Objects.requireNonNullElse;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.minlog.Log;
import dev.bakeoff.benchmarks.internal.calls.Recording;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.trace.AgentJar;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.objenesis.Objenesis;

/** Runs a command with the agent in each JVM that it starts, and saves the calls of one method. */
public final class Recorder {
  private final MethodName method;
  private final Path out;
  private final Consumer<String> remarks;

  public Recorder(String method, Path out, Consumer<String> remarks) {
    this.method = byClass(MethodName.parse(method));
    this.out = out;
    this.remarks = remarks;
  }

  private static MethodName byClass(MethodName name) {
    if (!name.isInFile()) {
      return name;
    } else if (!Files.isRegularFile(Path.of(name.place()))) {
      throw new BadInputException(name.place() + " does not exist");
    }
    return MethodName.parse(
        ProblemArgument.mainClass(name.place()) + name.text().substring(name.place().length()));
  }

  /** Returns the command's exit code. */
  public int run(List<String> command) {
    try {
      requireRoomForResult();
      Path folder = Files.createTempDirectory("bakeoff-");
      // Ctrl-C is the usual way to end an application, and reaches this JVM too.
      var saved = new CountDownLatch(1);
      try {
        Process process = start(command, folder);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(process, saved)));
        int exit = process.onExit().join().exitValue();
        save(folder, exit);
        return exit;
      } finally {
        FileUtils.deleteQuietly(folder.toFile());
        saved.countDown();
      }
    } catch (IOException e) {
      throw new ToolFailure("cannot record to " + out, e);
    }
  }

  private void requireRoomForResult() throws IOException {
    if (Files.exists(out)
        && !(Files.isRegularFile(out) && (Files.size(out) == 0 || Recording.isOne(out)))) {
      throw new BadInputException(
          "--out " + out + " exists and is no recording, so it was left as it is");
    } else if (!Files.isWritable(
        Files.createDirectories(out.toAbsolutePath().resolveSibling("")))) {
      throw new BadInputException("--out " + out + " cannot be written");
    }
  }

  private Process start(List<String> command, Path folder) {
    String agent =
        AgentJar.flag(
            folder,
            CallInterceptor.class,
            Map.of(
                CallInterceptor.METHOD, method.text(), CallInterceptor.FOLDER, folder.toString()),
            List.of(Kryo.class, Log.class, Objenesis.class),
            true);
    var builder = new ProcessBuilder(command).inheritIO();
    builder
        .environment()
        .merge("JAVA_TOOL_OPTIONS", '"' + agent + '"', (own, added) -> own + " " + added);
    try {
      return builder.start();
    } catch (IOException e) {
      throw new BadInputException(
          "cannot run " + command.get(0) + ": " + requireNonNullElse(e.getCause(), e).getMessage());
    }
  }

  private static void stop(Process process, CountDownLatch saved) {
    try {
      if (!process.waitFor(1, TimeUnit.SECONDS)) {
        process.destroy();
      }
      boolean unused = saved.await(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void save(Path root, int exit) throws IOException {
    var folder = new RecordingFolder(root.toFile());
    List<String> gaps = new ArrayList<>(folder.obstacles().stream().distinct().toList());
    folder.failures().stream()
        .collect(Collectors.groupingBy(cause -> cause, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(10)
        .forEach(
            cause ->
                gaps.add(
                    "Could not capture %s: %s %s."
                        .formatted(
                            Words.count(cause.getValue(), "call"),
                            cause.getValue() == 1 ? "it" : "each",
                            cause.getKey())));
    if (folder.hasSkipped()) {
      gaps.add(
          "The method was called so often that some calls were let pass, to keep the program's pace.");
    }
    if (Files.exists(AgentJar.tooOldMark(root))) {
      gaps.add("A JVM older than Java 17 ran, and was not recorded.");
    }
    if (exit != 0) {
      gaps.add("The command ended with exit code " + exit + ".");
    }
    Recording recording = folder.recording().orElse(null);
    if (recording == null || recording.calls().isEmpty()) {
      gaps.add(0, "no call of " + method + " was recorded" + whyNone(folder, recording != null));
      throw new BadInputException(String.join("\n", gaps));
    }
    recording.write(out);
    gaps.forEach(remarks);
    remarks.accept(
        "Saved %s%s of %s in %s, for --input. It holds your program's real data."
            .formatted(
                recording.calls().size() == Recording.MAX_CALLS ? "a sample of " : "",
                Words.count(recording.calls().size(), "distinct call"),
                method,
                out));
  }

  private String whyNone(RecordingFolder folder, boolean found) throws IOException {
    if (!folder.obstacles().isEmpty() || !folder.failures().isEmpty()) {
      return ".";
    }
    return found
        ? ": its class was loaded, but it was never called."
        : ": no JVM of the command loaded a class %s. Name it with its package; a daemon that was running before is not reached."
            .formatted(method.place());
  }
}
