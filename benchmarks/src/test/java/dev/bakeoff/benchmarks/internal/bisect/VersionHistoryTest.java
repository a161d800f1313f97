package dev.bakeoff.benchmarks.internal.bisect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.DependencyResolver;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MavenCoordinates;
import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class VersionHistoryTest {
  private static History between(String good, String bad) {
    var published =
        new DependencyResolver() {
          @Override
          public List<Path> resolve(List<MavenCoordinates> wanted, Consumer<String> steps) {
            return List.of(Path.of(wanted.get(0).version() + ".jar"));
          }

          @Override
          public List<String> versions(MavenCoordinates library) {
            return List.of("1.0", "1.1", "2.0-rc-1", "2.0", "2.1", "3.0");
          }
        };
    var code =
        new CodeOptions(
            List.of("Bench.java"),
            List.of(),
            List.of("g:lib", "g:other:1"),
            List.of(),
            null,
            new MethodOptions(null, Set.of()));
    return History.of(
        good,
        bad,
        null,
        code,
        HostProgram.of(List.of(), Progress.SILENT).resolvingWith(published),
        null);
  }

  @Test
  void theReleasesInBetweenAreTheCandidates() {
    History history = between("1.0", "2.1");

    assertThat(history.candidates()).containsExactly("1.1", "2.0", "2.1");
    assertThat(history.deps()).containsExactly("g:other:1");
    assertThat(history.build("2.0").asOldBuild()).isEqualTo("2.0.jar");
  }

  @Test
  void versionsThatMakeNoRangeAreRefused() {
    assertThatThrownBy(() -> between("1.5", "2.1"))
        .hasMessageContaining("g:lib has no version 1.5");
    assertThatThrownBy(() -> between("2.1", "1.0")).hasMessageContaining("does not come after");
  }
}
