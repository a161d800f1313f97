package dev.bakeoff.benchmarks.internal.wire;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * Carries jobs and events between a parent and its own child, one to a line. It is Java
 * serialization and not JSON so that the child needs no library that the user's could displace.
 */
public final class Wire {
  /** Sets our lines apart from whatever else a JVM prints. Alone, it is a heartbeat. */
  public static final String MARK = "#bakeoff#";

  /** After the mark, begins an {@link Event.IterationDone}. */
  public static final String ITERATION_MARK = "=";

  /** How long a child that is ending by itself is given. */
  public static final Duration EXIT_TIME = Duration.ofSeconds(2);

  private static final long HEARTBEAT_NANOS = 500_000_000;

  /** The lines that the parent sends after the job. */
  public final BlockingQueue<String> commands = new LinkedBlockingQueue<>();

  private final PrintStream out;
  private volatile boolean exiting;
  private long lastHeartbeat = System.nanoTime() - HEARTBEAT_NANOS;

  public Wire(PrintStream out) {
    this.out = out;
  }

  public synchronized void send(Event event) {
    out.println(MARK + encode(event));
    out.flush();
  }

  public synchronized void sendIteration(Event.IterationDone ran) {
    out.println((MARK + ITERATION_MARK).concat(ran.encode()));
    out.flush();
  }

  static String numbers(long... numbers) {
    var line = new StringBuilder();
    for (long number : numbers) {
      line.append(number).append(' ');
    }
    return line.toString();
  }

  static long[] numbers(String line) {
    String[] words = line.strip().split(" ", -1);
    long[] numbers = new long[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = Long.parseLong(words[i]);
    }
    return numbers;
  }

  public synchronized void heartbeat() {
    if (System.nanoTime() - lastHeartbeat >= HEARTBEAT_NANOS) {
      lastHeartbeat = System.nanoTime();
      out.println(MARK);
      out.flush();
    }
  }

  /** Sends the last event. It halts, because the user's threads and hooks might never end. */
  public void finish(Event event) {
    send(event);
    Runtime.getRuntime().halt(0);
  }

  /** The same, but it runs the shutdown hooks, which delete a benchmark's temporary files. */
  public Event exit(Event event) {
    exiting = true;
    send(event);
    System.exit(0);
    return event;
  }

  /** For when the parent's pipe has closed, which must not cut those hooks short. */
  public void awaitShutdownHooks() {
    if (exiting) {
      LockSupport.parkNanos(EXIT_TIME.toNanos());
    }
  }

  public static String encode(Serializable message) {
    var bytes = new ByteArrayOutputStream();
    try (var objects = new ObjectOutputStream(bytes)) {
      objects.writeObject(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  public static <T> T decode(String line, Class<T> type) throws IOException {
    byte[] bytes = Base64.getDecoder().decode(line);
    try (var objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      objects.setObjectInputFilter(
          java.io.ObjectInputFilter.Config.createFilter("dev.bakeoff.**;java.base/*;!*"));
      return type.cast(objects.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
