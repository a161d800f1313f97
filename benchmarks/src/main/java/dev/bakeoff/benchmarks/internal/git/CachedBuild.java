package dev.bakeoff.benchmarks.internal.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A folder in which a revision is built, and then kept for later gates. It is locked while it is in
 * use, so that another process neither builds in it nor deletes it.
 */
final class CachedBuild implements AutoCloseable {
  static final int MAX_BUILDS = 8;
  private static final long MAX_BYTES = 4L << 30;

  /** Beside a folder, says that its build succeeded. Its date is that of the last use. */
  private static final String BUILT = ".built";

  private static final String LOCK = ".lock";

  /** Closing any channel of a file would end this JVM's lock on it, so none is opened twice. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  final Path folder;
  private final FileChannel lock;

  private CachedBuild(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  /**
   * Takes the place of this key in the first of the caches that can be written and where it is not
   * in use. Its folder is empty unless it {@link #isBuilt}.
   *
   * @param key all that the build depends on
   */
  static CachedBuild open(List<Path> caches, String key) throws IOException {
    String name = UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString();
    CachedBuild build =
        caches.stream()
            .flatMap(cache -> tryLock(cache.resolve(name)).stream())
            .findFirst()
            .orElseThrow(() -> new IOException("there is no folder to build in"));
    if (build.isBuilt()) {
      Files.setLastModifiedTime(build.beside(BUILT), FileTime.from(Instant.now()));
    } else {
      build.delete();
      Files.createDirectories(build.folder);
    }
    return build;
  }

  private static Optional<CachedBuild> tryLock(Path folder) {
    if (!OPEN.add(folder)) {
      return Optional.empty();
    }
    try {
      Files.createDirectories(folder.resolveSibling(""));
      FileChannel channel =
          FileChannel.open(
              Path.of(folder + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (channel.tryLock() != null) {
        return Optional.of(new CachedBuild(folder, channel));
      }
      channel.close();
    } catch (IOException e) {
      // The next cache is tried.
    }
    OPEN.remove(folder);
    return Optional.empty();
  }

  boolean isBuilt() {
    return Files.exists(beside(BUILT)) && Files.isDirectory(folder);
  }

  /** Keeps it, and makes room by deleting those that were used longest ago. */
  void keep() throws IOException {
    // Its settings may hold credentials.
    FileUtils.deleteDirectory(folder.resolve(".git").toFile());
    Files.writeString(beside(BUILT), "");
    List<Path> newestFirst;
    try (Stream<Path> all = Files.list(folder.resolveSibling(""))) {
      newestFirst =
          all.filter(Files::isDirectory)
              .sorted(Comparator.comparing(one -> -new File(one + BUILT).lastModified()))
              .toList();
    }
    long bytes = 0;
    for (int i = 0; i < newestFirst.size(); i++) {
      try (CachedBuild idle = tryLock(newestFirst.get(i)).orElse(null)) {
        if (idle != null) {
          bytes += FileUtils.sizeOfDirectory(idle.folder.toFile());
          if (i >= MAX_BUILDS || bytes > MAX_BYTES) {
            idle.delete();
          }
        }
      }
    }
  }

  private void delete() {
    FileUtils.deleteQuietly(beside(BUILT).toFile());
    FileUtils.deleteQuietly(folder.toFile());
  }

  private Path beside(String suffix) {
    return Path.of(folder + suffix);
  }

  /** Nothing is left of a build that failed. */
  @Override
  public void close() {
    try (lock) {
      if (!isBuilt()) {
        delete();
        Files.deleteIfExists(beside(LOCK));
      }
    } catch (IOException e) {
      // The lock goes with the process in any case.
    } finally {
      OPEN.remove(folder);
    }
  }
}
