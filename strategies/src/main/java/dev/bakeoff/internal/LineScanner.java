package dev.bakeoff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Splits UTF-8 into lines at LF, CRLF or CR, in constant memory and without decoding it. */
public final class LineScanner {
  public static final int MAX_BYTES = 1 << 20;

  /** Small enough to stay in the processor's cache between being read and being looked at. */
  private static final int CHUNK = 1 << 17;

  private final InputStream in;
  private byte[] buffer = new byte[CHUNK];
  private int start;
  private int end;
  private int position;
  private int limit;
  private long number;
  private boolean drained;

  LineScanner(InputStream in) {
    this.in = in;
  }

  /** Moves to the next line. Returns false at the end. */
  public boolean next() throws IOException {
    int length = 0;
    while (true) {
      while (position + length < limit && !isBreak(buffer[position + length])) {
        length++;
      }
      if (length > MAX_BYTES) {
        throw new BadInputException("line " + (number + 1) + " is longer than the limit of 1 MiB");
      }
      // One byte past the break, to tell CRLF from CR.
      if (position + length + 1 < limit || drained) {
        break;
      }
      refill();
    }
    if (position == limit) {
      return false;
    }
    take(length);
    return true;
  }

  /**
   * Where in {@link #bytes} the next line begins, if a line break follows it after this many bytes,
   * and otherwise -1. The caller must see that none of those is a break before it {@link #take}s
   * it.
   */
  public int peek(int length) {
    return position + length + 1 < limit && isBreak(buffer[position + length]) ? position : -1;
  }

  /** Moves to the next line, whose length is known. */
  public void take(int length) {
    start = position;
    end = start + length;
    boolean crlf = end + 1 < limit && buffer[end] == '\r' && buffer[end + 1] == '\n';
    position = Math.min(limit, end + (crlf ? 2 : 1));
    number++;
  }

  public byte[] bytes() {
    return buffer;
  }

  /** Counted from 1. */
  public long number() {
    return number;
  }

  /** The line, with no-break spaces as spaces, and without the marks that joined files leave. */
  public String text() {
    return new String(buffer, start, end - start, UTF_8)
        .replace('\u00A0', ' ')
        .replace('\u202F', ' ')
        .replace("\uFEFF", "")
        .replace("\u001A", "");
  }

  private static boolean isBreak(byte b) {
    return b == '\n' || b == '\r';
  }

  private void refill() throws IOException {
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    limit -= position;
    position = 0;
    if (limit == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int count = in.read(buffer, limit, buffer.length - limit);
    drained = count < 0;
    limit += Math.max(0, count);
  }
}
