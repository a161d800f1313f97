package dev.bakeoff.benchmarks.internal.child.meters;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * Measures how long other programs, or other virtual machines, kept one thread from its processor.
 * Time for which the thread itself chose to wait is its own. Only Linux tells the two apart, and
 * elsewhere nothing counts as stolen.
 */
public final class StealTimeMeter {
  private final byte[] text = new byte[8_192];
  private @Nullable RandomAccessFile schedstat;
  private @Nullable RandomAccessFile status;
  private long queued;
  private long waits;
  private long idle;

  /** Measures the thread that creates it. */
  public StealTimeMeter() {
    try {
      schedstat = new RandomAccessFile("/proc/thread-self/schedstat", "r");
      status = new RandomAccessFile("/proc/thread-self/status", "r");
    } catch (IOException e) {
      status = null;
    }
  }

  /** The nanoseconds stolen since the last call. */
  public long sinceLastCall() {
    if (schedstat == null || status == null) {
      return 0;
    }
    long queuedBefore = queued;
    long waitsBefore = waits;
    long idleBefore = idle;
    try {
      queued = number(1, 0, read(schedstat));
      waits = voluntarySwitches(read(status));
    } catch (IOException e) {
      status = null;
      return 0;
    }
    idle = System.nanoTime() - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    // The queue's count misses what a hypervisor takes, and the clocks cannot tell why a thread
    // stood still.
    return Math.max(0, waits == waitsBefore ? idle - idleBefore : queued - queuedBefore);
  }

  private int read(RandomAccessFile file) throws IOException {
    file.seek(0);
    return file.read(text);
  }

  /** Parsed by hand, since the JDK's parsers would set off JIT compilation between turns. */
  private long voluntarySwitches(int length) throws IOException {
    for (int i = length - 4; i >= 0; i--) {
      if (text[i] == '\n' && text[i + 1] == 'v' && text[i + 2] == 'o' && text[i + 3] == 'l') {
        return number(0, i, length);
      }
    }
    throw new IOException("no count of voluntary switches");
  }

  /** The first number from this place on, after skipping so many. */
  private long number(int skipped, int from, int length) {
    int i = from;
    long value = 0;
    for (int n = 0; n <= skipped; n++) {
      while (i < length && (text[i] < '0' || text[i] > '9')) {
        i++;
      }
      for (value = 0; i < length && text[i] >= '0' && text[i] <= '9'; i++) {
        value = 10 * value + text[i] - '0';
      }
    }
    return value;
  }
}
