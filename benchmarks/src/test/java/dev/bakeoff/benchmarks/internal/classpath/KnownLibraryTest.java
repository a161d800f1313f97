package dev.bakeoff.benchmarks.internal.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownLibraryTest {
  private static final String RUNNER = "org/openjdk/jmh/runner/Runner.class";

  @TempDir Path folder;

  private Path jar(String name, String... files) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (String file : files) {
        zip.putNextEntry(new ZipEntry(file));
      }
    }
    return folder.resolve(name);
  }

  @Test
  void theHarnessComesFirstWhateverItsJarIsCalled() throws IOException {
    Path jmh = jar("a.jar", "module-info.class", RUNNER);
    Path lookalike = jar("jmh-core-extras.jar", "my/Extras.class");
    Path bundle = jar("benchmarks.jar", RUNNER, "my/Code.class");
    Path old = jar("old.jar", "my/Code.class");
    assertThat(ClassPaths.combine(List.of(lookalike, bundle, jmh), List.of(old)))
        .containsExactly(jmh, old, lookalike, bundle);
  }

  @Test
  void theUsersVersionOfALibraryDisplacesEveryJarOfIt() throws IOException {
    Path core = jar("a.jar", "com/fasterxml/jackson/core/JsonFactory.class");
    Path databind = jar("b.jar", "com/fasterxml/jackson/databind/ObjectMapper.class");
    Path lookalike = jar("jackson-helpers.jar", "my/Helpers.class");
    Path own = jar("c.jar", "com/fasterxml/jackson/core/JsonFactory.class");
    assertThat(ClassPaths.combine(List.of(core, databind, lookalike), List.of(own)))
        .containsExactly(own, lookalike);
  }

  @Test
  void aChildDoesNotSeeTheCommandLinesLibraries() throws IOException {
    Path jmh = jar("a.jar", RUNNER);
    List<Path> kit =
        List.of(
            jar("b.jar", "picocli/CommandLine.class"),
            jar("c.jar", "dev/bakeoff/app/Main.class"),
            jmh);
    assertThat(ClassPaths.neededByChildren(kit)).containsExactly(jmh);
  }
}
