package dev.bakeoff.benchmarks.internal.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PackageShortenerTest {
  @Test
  void aPackageStaysOnlyWhereItTellsTwoClassesApart() {
    var names =
        new PackageShortener(List.of("org.a.Sort", "org.a.Maps.get", "org.b.Maps", "sudoku"));

    assertThat(names.apply("org.a.Sort, org.a.Maps.get, java.util.Sort"))
        .isEqualTo("Sort, org.a.Maps.get, java.util.Sort");
  }
}
