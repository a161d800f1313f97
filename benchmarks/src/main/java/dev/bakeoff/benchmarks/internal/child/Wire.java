package dev.bakeoff.benchmarks.internal.child;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.concurrent.Semaphore;

/**
 * Carries jobs and events between a parent and its own child, one to a line. It is Java
 * serialization and not JSON so that the child needs no library that the user's could displace.
 */
public final class Wire {
  /** Sets our lines apart from whatever else a JVM prints. Alone, it is a sign of life. */
  public static final String MARK = "#bakeoff#";

  /** Stands for {@link Event.Waiting}: serializing in mid-measurement would wake the compiler. */
  public static final String WAITING = MARK + "?";

  private static final long BEAT_NANOS = 500_000_000;

  /** A permit for each line that the parent sends after the job. */
  final Semaphore turns = new Semaphore(0);

  private final PrintStream out;
  private long lastBeat = System.nanoTime() - BEAT_NANOS;

  Wire(PrintStream out) {
    this.out = out;
  }

  synchronized void send(Event event) {
    out.println(MARK + encode(event));
    out.flush();
  }

  void awaitTurn() {
    out.println(WAITING);
    out.flush();
    turns.acquireUninterruptibly();
  }

  synchronized void beat() {
    if (System.nanoTime() - lastBeat >= BEAT_NANOS) {
      lastBeat = System.nanoTime();
      out.println(MARK);
      out.flush();
    }
  }

  /** Sends the last event. It halts, because the user's threads and hooks might never end. */
  void finish(Event event) {
    send(event);
    Runtime.getRuntime().halt(0);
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
