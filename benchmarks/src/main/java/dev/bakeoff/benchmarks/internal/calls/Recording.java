package dev.bakeoff.benchmarks.internal.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.core.BadInputException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A file of recorded calls. After a line with the format's version it has, as {@link
 * DataOutputStream} writes them, the method's class, its parameters, and each call behind its
 * length.
 *
 * @param receiver the class that declares an instance method; empty for a static one
 * @param parameters their types, such as {@code int[],char}
 * @param calls each an array of the receiver, or null, and the arguments, by {@link
 *     ValueSerializer}
 */
public record Recording(String receiver, String parameters, List<byte[]> calls) {
  public static final int MAX_CALLS = 2_000;
  public static final int MAX_CALL_BYTES = 4 << 20;
  public static final int MAX_BYTES = 32 << 20;

  private static final String MARK = "bakeoff calls ";
  private static final byte[] FIRST_LINE = (MARK + "1\n").getBytes(UTF_8);

  public void write(Path file) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.write(FIRST_LINE);
      out.writeUTF(receiver);
      out.writeUTF(parameters);
      out.writeInt(calls.size());
      for (byte[] call : calls) {
        out.writeInt(call.length);
        out.write(call);
      }
    }
  }

  /** Whether the file is a recording, of whichever version. */
  public static boolean isOne(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return MARK.equals(new String(in.readNBytes(MARK.length()), UTF_8));
    }
  }

  /** Nothing if the file is of another kind. */
  public static Optional<Recording> read(Path file) throws IOException {
    if (!isOne(file)) {
      return Optional.empty();
    }
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      if (!Arrays.equals(in.readNBytes(FIRST_LINE.length), FIRST_LINE)) {
        throw new BadInputException(
            "this recording is of another format than 1; use a later Bakeoff, or record it again");
      }
      var recording = new Recording(in.readUTF(), in.readUTF(), new ArrayList<>());
      for (int left = in.readInt(); left > 0; left--) {
        int length = in.readInt();
        if (length < 0 || length > MAX_CALL_BYTES) {
          throw new EOFException();
        }
        byte[] call = new byte[length];
        in.readFully(call);
        recording.calls.add(call);
      }
      return Optional.of(recording);
    } catch (EOFException | java.io.UTFDataFormatException e) {
      throw new BadInputException("this recording is cut short or damaged; record it again");
    }
  }
}
