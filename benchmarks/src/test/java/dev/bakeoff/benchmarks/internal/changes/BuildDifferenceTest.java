package dev.bakeoff.benchmarks.internal.changes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildDifferenceTest {
  @TempDir Path folder;

  /** Of names and contents by turns. */
  private Path jar(String name, String... files) throws IOException {
    Path jar = folder.resolve(name);
    Files.createDirectories(jar.getParent());
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (int i = 0; i < files.length; i += 2) {
        zip.putNextEntry(new ZipEntry(files[i]));
        zip.write(files[i + 1].getBytes(UTF_8));
      }
    }
    return jar;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"words.txt", "META-INF/services/p.Codec", "linux/libfast.so", "p/Damaged.class"})
  void aFileThatDiffersOrIsAddedOrRemovedMayMatterToAnyone(String file) throws IOException {
    List<Path> one = List.of(jar("1.jar", file, "one"));
    List<Path> none = List.of(jar("0.jar", "A.java", ""));

    assertThat(BuildDifference.of(one, List.of(jar("2.jar", file, "two"))).unattributed())
        .containsExactly(file);
    assertThat(BuildDifference.of(one, none).unattributed()).containsExactly(file);
    assertThat(BuildDifference.of(none, one).unattributed()).containsExactly(file);
    assertThat(BuildDifference.of(one, List.of(jar("3.jar", file, "one"))).isEmpty()).isTrue();
  }

  @Test
  void theStampsOfABuildAreNoDifference() throws IOException {
    Path old =
        jar(
            "1.jar",
            "META-INF/MANIFEST.MF",
            "Built: 1\n",
            "META-INF/maven/g/a/pom.properties",
            "1");
    Path now =
        jar(
            "2.jar",
            "META-INF/MANIFEST.MF",
            "Built: 2\n",
            "META-INF/maven/g/a/pom.properties",
            "2");

    assertThat(BuildDifference.of(List.of(old), List.of(now)).isEmpty()).isTrue();
  }

  @Test
  void aDependencyCountsAlsoIfOnlyAManifestNamesIt() throws IOException {
    jar("old/lib/dep.jar", "data", "1");
    jar("new/lib/dep.jar", "data", "2");
    String[] manifest = {"META-INF/MANIFEST.MF", "Class-Path: lib/dep.jar\n"};

    assertThat(
            BuildDifference.of(
                    List.of(jar("old/app.jar", manifest)), List.of(jar("new/app.jar", manifest)))
                .unattributed())
        .containsExactly("data");
  }

  @Test
  void theOrderOfTheSameJarsCounts() throws IOException {
    Path a = jar("a.jar", "data", "a");
    Path b = jar("b.jar", "data", "b");

    assertThat(BuildDifference.of(List.of(a, b), List.of(b, a)).isEmpty()).isFalse();
  }
}
