package dev.bakeoff.benchmarks.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MavenCoordinatesTest {
  @Test
  void readsWhatJBangDoes() {
    String source =
        """
        //DEPS a.b:c:1.0, d:e:[1.0,2.0);f:g:2:linux // why
        // DEPS h:bom:3@pom h:i
        // DEPS are listed above
          //DEPS indented:is:none
        """;
    assertThat(MavenCoordinates.declaredIn("A.java", source))
        .map(MavenCoordinates::toString)
        .containsExactly("a.b:c:1.0", "d:e:[1.0,2.0)", "f:g:2:linux", "h:bom:3@pom", "h:i");
  }

  @Test
  void namesTheLineOfABadOne() {
    assertThatThrownBy(() -> MavenCoordinates.declaredIn("A.java", "\n//DEPS gson"))
        .hasMessage("A.java:2: 'gson' should be group:artifact:version");
    assertThatThrownBy(() -> MavenCoordinates.parse("--dep", "a:b:../../c"))
        .hasMessageContaining("should be");
  }

  @Test
  void theFirstVersionNamedWins() {
    assertThat(MavenCoordinates.firstOfEach(MavenCoordinates.parse("--dep", "a:b:2 a:c:1 a:b:1")))
        .map(MavenCoordinates::toString)
        .containsExactly("a:b:2", "a:c:1");
  }

  @Test
  void readsOpenVersionsAndProperties() {
    assertThat(
            MavenCoordinates.declaredIn(
                "A.java",
                "//DEPS a:b:2.13+ c:d:${no.such:1.5} e:f:${java.specification.version:0} g:h:1+2"))
        .map(MavenCoordinates::version)
        .containsExactly("[2.13,)", "1.5", "" + Runtime.version().feature(), "1+2");
    assertThatThrownBy(() -> MavenCoordinates.declaredIn("A.java", "//DEPS a:b:${v}"))
        .hasMessageStartingWith("A.java:1: ${v} has no value");
  }
}
