package dev.bakeoff.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.results.Why;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExtraTimeTest {
  private static Why why(Why.Line... lines) {
    return new Why("p", null, null, "avgt", Map.of(), "s", 0, 1, List.of(lines), List.of());
  }

  private static Why.Line line(int number, double share, String method, String code) {
    return new Why.Line("A.java", number, share, method, code);
  }

  @Test
  void aLineThatOnlyMovedAddsNothing() {
    List<Why.Line> extra =
        SlowdownAttribution.of(
            why(line(5, 1, "m", "sort();")),
            why(line(6, 0.8, "m", "sort();"), line(5, 0.2, "m", "check();")),
            1.25);

    assertThat(extra)
        .singleElement()
        .extracting(Why.Line::code, Why.Line::share)
        .containsExactly("check();", 0.25);
  }

  @Test
  void withoutSourceOnlyTheMethodIsBlamed() {
    List<Why.Line> extra =
        SlowdownAttribution.of(
            why(line(6, 1, "m", null)),
            why(line(6, 0.75, "m", null), line(7, 0.25, "m", null)),
            1.25);

    assertThat(extra).containsExactly(line(0, 0.25, "m", null));
  }

  @Test
  void anEditedLineIsChargedOnlyWhatItsMethodGained() {
    List<Why.Line> extra =
        SlowdownAttribution.of(
            why(line(5, 0.75, "m", "sort(a);"), line(9, 0.25, "n", null)),
            why(line(9, 0.625, "n", null), line(5, 0.375, "m", "sort(b);")),
            2);

    assertThat(extra)
        .singleElement()
        .extracting(Why.Line::method, Why.Line::share)
        .containsExactly("n", 1.0);
  }
}
