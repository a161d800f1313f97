package dev.bakeoff.core.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.Workload;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputPatternTest {
  record Point(int x, long y) {}

  @SuppressWarnings("ArrayRecordComponent") // Users have such inputs.
  record Query(String text, String needle, List<Point> points, List<String> keys, int[][] edges) {}

  private static final Workload<Query> QUERIES =
      (size, random) ->
          new Query(
              "x".repeat(size),
              "y",
              Collections.nCopies(size, new Point(7, 7)),
              Collections.nCopies(size, "k"),
              Stream.generate(() -> new int[] {7, 7}).limit(size).toArray(int[][]::new));

  private static Object generate(String name, Workload<?> workload, int size) throws Exception {
    InputPattern pattern = InputPattern.parse(name, List.of("w")).orElseThrow();
    assertThat(pattern).hasToString(name);
    return pattern.generate(workload, size, 1, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      w~ascending       | [1, 2, 3, 4, 5]
      w~descending      | [5, 4, 3, 2, 1]
      w~organ-pipe      | [1, 3, 5, 4, 2]
      w~equal           | [3, 3, 3, 3, 3]
      w~[]=stride:2:1   | [0, 11, 22, 33, 44]
      """)
  void aListTakesItsShape(String name, String expected) throws Exception {
    assertThat(
            Arrays.toString((int[]) generate(name, (size, random) -> new int[] {3, 1, 5, 2, 4}, 5)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      w~@draws=descending        | [87, 62, 37, 12]
      w~@draws=stride:-31        | [0, 69, 38, 7]
      w~@draws=lowest/ascending  | [0, 12, 0, 37]
      w~@draws=5/200/-1/6        | [5, 99, 0, 6]
      """)
  void drawsStayInTheirRange(String name, String expected) throws Exception {
    assertThat(
            Arrays.toString(
                (int[]) generate(name, (size, random) -> random.ints(size, 0, 100).toArray(), 4)))
        .isEqualTo(expected);
  }

  @Test
  void partsAreNamedAsInJava() throws Exception {
    var query =
        (Query)
            generate(
                "w~edges[][1]=stride:0:1;keys[]=colliding;needle=repeat::a:::%3B;points[].y=stride:0:-2;text=repeat::%28:0:%29",
                QUERIES, 9);

    assertThat(query.text).isEqualTo("((((0))))");
    assertThat(query.needle).as("half as long as the longest").isEqualTo("aaa;");
    assertThat(query.points.get(3)).isEqualTo(new Point(7, -6));
    assertThat(query.edges[3]).containsExactly(7, 3);
    assertThat(query.keys)
        .doesNotHaveDuplicates()
        .allMatch(key -> key.hashCode() == query.keys.get(0).hashCode());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      w~sorted            | choose from: ascending
      w~[]=stride:x:1     | takes 2 numbers
      w~@draws=up         | choose from: chance
      w~repeat::%G        | in the workload
      w~nedle=repeat::a   | no part named 'nedle'
      w~text=stride:0:1   | 'text' cannot take the shape stride
      w~points=colliding  | 'points' cannot take the shape colliding
      """)
  void aMistakeIsNamed(String name, String message) {
    assertThatThrownBy(() -> generate(name, QUERIES, 3))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aWorkloadsOwnNameIsNoPattern() {
    assertThat(InputPattern.parse("w~equal", List.of("w", "w~equal"))).isEmpty();
  }
}
