package dev.bakeoff.benchmarks.internal.system;

import dev.bakeoff.benchmarks.internal.Progress;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Makes races on one machine take turns, since each would spoil the other's timings. */
public final class MachineLock implements AutoCloseable {
  /** A file lock belongs to the whole JVM, so threads need a lock of their own. */
  private static final Semaphore THIS_JVM = new Semaphore(1);

  private final @Nullable FileChannel file;

  public MachineLock(Progress progress) {
    THIS_JVM.acquireUninterruptibly();
    // The kit's own tests, which assert no speed, name other files so as to run side by side.
    Path path =
        Path.of(System.getProperty("java.io.tmpdir"))
            .resolve(System.getProperty("bakeoff.lock", "bakeoff.lock"));
    FileChannel channel = null;
    try {
      channel = open(path);
      if (channel.tryLock() == null) {
        progress.step("Another Bakeoff race is running on this machine; waiting for it to end");
        channel.lock();
      }
    } catch (IOException | OverlappingFileLockException e) {
      progress.step("Cannot lock " + path + "; make sure that no other race is running");
    }
    file = channel;
  }

  private static FileChannel open(Path path) throws IOException {
    if (path.toFile().createNewFile()) {
      boolean unused = path.toFile().setWritable(true, false);
    }
    return FileChannel.open(path, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      // The lock goes with the process in any case.
    } finally {
      THIS_JVM.release();
    }
  }
}
