package dev.bakeoff.benchmarks.internal.system;

import java.nio.file.Path;
import java.util.Optional;

/** Where Bakeoff keeps what it could make again. */
public final class CacheFolder {
  private CacheFolder() {}

  /** It need not exist. There is none for a user who has no home folder. */
  public static Optional<Path> find() {
    String cache = System.getenv("XDG_CACHE_HOME");
    Path folder =
        cache == null || cache.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".cache")
            : Path.of(cache);
    return Optional.of(folder.resolve("bakeoff")).filter(Path::isAbsolute);
  }
}
