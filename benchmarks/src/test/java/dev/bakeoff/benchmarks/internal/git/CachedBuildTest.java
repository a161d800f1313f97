package dev.bakeoff.benchmarks.internal.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedBuildTest {
  @TempDir Path folder;

  private CachedBuild open(String key) throws IOException {
    return CachedBuild.open(List.of(folder.resolve("cache"), folder.resolve("spare")), key);
  }

  @Test
  void onlyTheLatestAreKeptAndThoseInUse() throws IOException {
    List<Path> folders = new ArrayList<>();
    try (CachedBuild inUse = open("in use")) {
      inUse.keep();
      for (int i = 0; i < 2 * CachedBuild.MAX_BUILDS; i++) {
        try (CachedBuild build = open("build " + i)) {
          build.keep();
          folders.add(build.folder);
        }
      }
      assertThat(inUse.folder).exists();
    }
    assertThat(folders.stream().filter(Files::exists))
        .hasSizeBetween(CachedBuild.MAX_BUILDS - 1, CachedBuild.MAX_BUILDS);
    assertThat(folders.get(folders.size() - 1)).exists();
  }

  @Test
  void nothingIsLeftOfAFailedBuild() throws IOException {
    try (CachedBuild failed = open("a")) {
      Files.writeString(failed.folder.resolve("half"), "");
    }
    assertThat(folder.resolve("cache")).isEmptyDirectory();
  }

  @Test
  void oneThatIsInUseIsBuiltElsewhere() throws IOException {
    try (CachedBuild first = open("a");
        CachedBuild second = open("a")) {
      assertThat(first.folder).hasParent(folder.resolve("cache"));
      assertThat(second.folder).hasParent(folder.resolve("spare"));
    }
  }
}
