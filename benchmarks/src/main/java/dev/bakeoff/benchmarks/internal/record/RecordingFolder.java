package dev.bakeoff.benchmarks.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.calls.Recording;
import dev.bakeoff.benchmarks.internal.system.TextFiles;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the JVMs of a recorded command leave their calls and their remarks. Each is written at
 * once, so a JVM that is killed loses nothing. Plain streams are used, since a channel would close
 * when the program interrupts its thread.
 */
record RecordingFolder(File root) {
  private static final String CALL = ".call";

  void add(long hash, byte[] call) throws IOException {
    File part = new File(root, ProcessHandle.current().pid() + ".part");
    try (var out = new FileOutputStream(part)) {
      out.write(call);
    }
    boolean unused = part.renameTo(new File(root, hash + CALL));
  }

  /** One that this JVM's sample has dropped is in the sample of all JVMs no more. */
  void remove(long hash) {
    boolean unused = new File(root, hash + CALL).delete();
  }

  void noteMethod(String receiver, String parameters) {
    append("method", receiver + "/" + parameters);
  }

  /** Why the method is not recorded at all. */
  void noteObstacle(String message) {
    append("obstacles", message);
  }

  void noteFailure(String cause) {
    append("failures", cause);
  }

  void noteSkipping() {
    append("skipped", "");
  }

  private void append(String file, String text) {
    try (var out = new FileOutputStream(new File(root, file), true)) {
      out.write(text.concat("\0").getBytes(UTF_8));
    } catch (IOException e) {
      // The recording is over, and this JVM has outlived it.
    }
  }

  /** The lowest hashes, within a recording's limits. Nothing if no JVM found the method. */
  Optional<Recording> recording() throws IOException {
    List<byte[]> calls = new ArrayList<>();
    long bytes = 0;
    for (long hash :
        Stream.of(requireNonNull(root.list()))
            .filter(name -> name.endsWith(CALL))
            .map(name -> Long.valueOf(name.replace(CALL, "")))
            .sorted()
            .limit(Recording.MAX_CALLS)
            .toList()) {
      File file = new File(root, hash + CALL);
      bytes += file.length();
      if (bytes <= Recording.MAX_BYTES) {
        calls.add(Files.readAllBytes(file.toPath()));
      }
    }
    return read("method").stream()
        .findFirst()
        .map(line -> line.split("/", -1))
        .map(method -> new Recording(method[0], method[1], calls));
  }

  List<String> obstacles() throws IOException {
    return read("obstacles");
  }

  List<String> failures() throws IOException {
    return read("failures");
  }

  boolean hasSkipped() {
    return new File(root, "skipped").exists();
  }

  private List<String> read(String name) throws IOException {
    Path file = root.toPath().resolve(name);
    return Files.exists(file) ? List.of(TextFiles.read(file).split("\0")) : List.of();
  }
}
