package dev.bakeoff.benchmarks.internal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** A checksum of class paths and inputs, which does not depend on where or when they were built. */
final class CodeChecksum {
  private CodeChecksum() {}

  /**
   * @param written folders that change during a run. Of an entry that holds one, only classes
   *     count.
   */
  static String of(List<Path> entries, List<Path> written) {
    var all = new StringBuilder();
    for (Path entry : entries) {
      boolean onlyClasses =
          written.stream().anyMatch(one -> one.toAbsolutePath().normalize().startsWith(entry));
      try {
        checksums(
                entry,
                name ->
                    ClassPathEntry.mattersToAFork(name)
                        && (!onlyClasses || name.endsWith(".class")))
            .forEach((name, sum) -> all.append(name).append(sum));
      } catch (IOException e) {
        all.append("unreadable");
      }
    }
    return UUID.nameUUIDFromBytes(all.toString().getBytes(UTF_8)).toString();
  }

  private static Map<String, Long> checksums(Path entry, Predicate<String> counts)
      throws IOException {
    Map<String, Long> sums = new TreeMap<>();
    if (Files.isDirectory(entry)) {
      for (String name : ClassPathEntry.fileNames(entry).stream().filter(counts).toList()) {
        sums.put(name, FileUtils.checksumCRC32(entry.resolve(name).toFile()));
      }
    } else if (entry.toString().endsWith(".jar")) {
      try (var jar = new ZipFile(entry.toFile())) {
        jar.stream()
            .filter(file -> counts.test(file.getName()))
            .forEach(file -> sums.put(file.getName(), file.getCrc()));
      }
    } else {
      sums.put("", FileUtils.checksumCRC32(entry.toFile()));
    }
    return sums;
  }
}
