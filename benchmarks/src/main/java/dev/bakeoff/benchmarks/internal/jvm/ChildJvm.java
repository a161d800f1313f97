package dev.bakeoff.benchmarks.internal.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.child.ChildMain;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Event.Cause;
import dev.bakeoff.benchmarks.internal.wire.IterationCommand;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.Wire;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.text.Words;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one job in a new JVM and reads its events. A crash or a hang there becomes an event too. */
public final class ChildJvm implements AutoCloseable {
  private static final Duration START_UP = Duration.ofSeconds(60);
  private static final String END = Wire.MARK + " end";
  private static final int TAIL_LINES = 6;

  /** What a shell reports for SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

  /** Windows allows a command 32,767 characters, and Linux an argument 131,072. */
  private static final int LONG_CLASS_PATH = 8_000;

  private final Process process;
  private @Nullable File argumentFile;
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>(1_000);
  private final Deque<String> tail = new ArrayDeque<>();

  private boolean started;

  /** Starts the job. */
  ChildJvm(
      Path java, List<String> arguments, List<Path> classPath, @Nullable Path folder, Job job) {
    var builder = new ProcessBuilder(java.toString()).redirectErrorStream(true);
    builder.directory(folder == null ? null : folder.toFile());
    builder.command().addAll(arguments);

    if (!(job instanceof Job.Identify)) {
      builder.environment().keySet().removeAll(Jvm.OPTION_VARIABLES);
    }
    try {
      builder
          .command()
          .addAll(
              classPathArguments(
                  ClassPaths.join(classPath.stream().map(Path::toAbsolutePath).toList())));
      builder.command().add(ChildMain.class.getName());
      process = builder.start();
    } catch (IOException e) {
      throw new ToolFailure("cannot start " + java, e);
    }
    var pump = new Thread(() -> readOutput(job));
    pump.setDaemon(true);
    pump.start();
  }

  private List<String> classPathArguments(String classPath) throws IOException {
    if (classPath.length() < LONG_CLASS_PATH) {
      return List.of("-cp", classPath);
    }
    File file = File.createTempFile("bakeoff-", ".args");
    file.deleteOnExit();
    argumentFile = file;
    // The launcher reads it as it would its arguments, which is not in UTF-8 everywhere.
    Charset charset = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    Files.write(
        file.toPath(),
        ("-cp \"" + classPath.replaceAll("[\\\\\"]", "\\\\$0") + '"').getBytes(charset));
    // JMH starts a JVM of its own for a profiler.
    return List.of("-Djmh.separateClasspathJAR=true", "@" + file);
  }

  /** As {@link #await}, and then ends the JVM. */
  public Event finish(Duration silence, Consumer<Event> onEvent) {
    try (this) {
      return await(silence, onEvent);
    }
  }

  /** The error for a death that no strategy can be blamed for. */
  public static RuntimeException asSetupError(Event.Died died) {
    UserCodeMonitor.Activity during = died.during();
    if (died.cause() == Cause.DID_NOT_START) {
      return new ToolFailure("a child could not start: it " + died.detail());
    } else if (during == null) {
      return UserCodeMonitor.problemFault("its code " + died.detail());
    } else if (during.strategy() == null) {
      return UserCodeMonitor.problemFault(during.origin().where() + " " + died.detail());
    }
    return UserCodeMonitor.problemFault(
        "the reference '%s' %s\n  input: %s (%s)"
            .formatted(
                during.strategy(), died.detail(), during.origin().text(), during.origin().where()));
  }

  /**
   * Returns the event that ended the job, or after which it waits for an order.
   *
   * @param silence how long the child may go without a sign of life
   * @param onEvent receives the events before that
   * @throws BadInputException if the child finds the user's input at fault
   */
  public Event await(Duration silence, Consumer<Event> onEvent) {
    try {
      Event last = listen(silence, onEvent);
      if (last instanceof Event.BadInput refused) {
        throw new BadInputException(refused.message());
      }
      return last;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolFailure("interrupted");
    } catch (IOException e) {
      throw new ToolFailure("cannot understand a child JVM", e);
    }
  }

  public void send(List<IterationCommand> orders) {
    var lines = new StringBuilder();
    orders.forEach(command -> lines.append(command.encode()).append('\n'));
    send(lines.toString());
  }

  /** For a child that has replied to its first job, and takes more. */
  public void send(Job job) {
    send(Wire.encode(job) + "\n");
  }

  private void send(String text) {
    try {
      process.getOutputStream().write(text.getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      // The JVM is gone, and what it printed says why.
    }
  }

  private Event listen(Duration silence, Consumer<Event> onEvent)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + (started ? silence : START_UP).toNanos();
    while (true) {
      long left = deadline - System.nanoTime();
      String line = left <= 0 ? null : lines.poll(left, TimeUnit.NANOSECONDS);
      if (line == null) {
        String detail = "gave no sign of life for " + Words.roughDuration(silence.toMillis() / 1e3);
        return new Event.Died(started ? Cause.TIMED_OUT : Cause.DID_NOT_START, null, detail);
      }
      if (line.equals(END)) {
        String detail = "ended its JVM with exit code " + exitCode() + lastOutput();
        return new Event.Died(started ? Cause.EXITED : Cause.DID_NOT_START, null, detail);
      }
      int mark = line.indexOf(Wire.MARK);
      if (mark < 0) {
        keepForErrorMessage(line);
        continue;
      }
      started = true;
      deadline = System.nanoTime() + silence.toNanos();
      String payload = line.substring(mark + Wire.MARK.length());
      if (payload.isEmpty()) {
        continue;
      }
      Event event =
          payload.startsWith(Wire.ITERATION_MARK)
              ? Event.IterationDone.decode(payload.substring(Wire.ITERATION_MARK.length()))
              : Wire.decode(payload, Event.class);
      if (event instanceof Event.Failed
          || event instanceof Event.Found
          || event instanceof Event.Counted
          || event instanceof Event.Returned
          || event instanceof Event.Noted) {
        onEvent.accept(event);
      } else {
        if (event instanceof Event.Died died && died.cause() == Cause.EXITED) {
          exitCode();
        }
        return event;
      }
    }
  }

  /** Standard input stays open after the job: its end tells the child that the parent is gone. */
  private void readOutput(Job job) {
    send(job);
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        enqueue(line);
      }
    } catch (IOException e) {
      // Killing the child closes its pipe.
    }
    enqueue(END);
  }

  private void enqueue(String line) {
    try {
      boolean unused = lines.offer(line, 10, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Gives a JVM that is ending by itself a moment to do so. */
  public void awaitExit() {
    try {
      // An exiting HotSpot waits 300 ms for any thread that is blocked in a read.
      process.getOutputStream().close();
      exitCode();
    } catch (IOException e) {
      // It has gone already.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private int exitCode() throws InterruptedException {
    int code =
        process.waitFor(Wire.EXIT_TIME.toNanos(), TimeUnit.NANOSECONDS) ? process.exitValue() : -1;
    if (SIGNALLED.contains(code)) {
      // Ctrl-C reaches parent and child together. Let it end us too, before a strategy is blamed.
      Thread.sleep(2_000);
    }
    return code;
  }

  private void keepForErrorMessage(String line) {
    if (!line.isBlank() && !line.startsWith("WARNING:") && !line.contains("Picked up ")) {
      tail.addLast(Words.cut(line.strip(), 200));
      if (tail.size() > TAIL_LINES) {
        tail.removeFirst();
      }
    }
  }

  private String lastOutput() {
    return tail.isEmpty() ? "" : ": " + String.join(" ", tail);
  }

  /** Waits too, so that the next fork does not share the machine with this one's last moments. */
  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
    boolean unused = argumentFile != null && argumentFile.delete();
  }
}
