package dev.bakeoff.benchmarks.internal.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.internal.notes.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class BenchmarkGroupingTest {
  /** Each is "Class.method name=value ...". */
  private static List<BenchmarkKey> benchmarks(String... lines) {
    List<BenchmarkKey> all = new ArrayList<>();
    for (String line : lines) {
      List<String> words = List.of(line.split(" "));
      Map<String, String> params = new TreeMap<>();
      words.stream().skip(1).map(word -> word.split("=")).forEach(p -> params.put(p[0], p[1]));
      all.add(BenchmarkKey.of(words.get(0), "avgt", params, 1, 1));
    }
    return all;
  }

  private static List<String> rows(String by, String... lines) {
    List<BenchmarkKey> all = benchmarks(lines);
    var grouping = new BenchmarkGrouping(new BenchmarkGrouping.Options(by, null), List.of(all));
    return all.stream()
        .map(
            one ->
                grouping.place(one).series().title(grouping.place(one).size())
                    + ": "
                    + grouping.name(one))
        .toList();
  }

  private static List<String> notes(String... lines) {
    return new BenchmarkGrouping(BenchmarkGrouping.Options.NONE, List.of(benchmarks(lines)))
        .notes().stream().map(Note::toString).toList();
  }

  @Test
  void methodsThatHaveRivalsStayAndOtherRivalsAreSuggested() {
    String[] classes = {"A.get", "A.put", "B.get", "B.put"};
    assertThat(rows(null, classes)).containsExactly("A: get", "A: put", "B: get", "B: put");
    assertThat(notes(classes)).singleElement().asString().contains("In A and B", "--by class");
    assertThat(rows("class", classes)).containsExactly("get: A", "put: A", "get: B", "put: B");
    assertThat(notes("A.get map=x", "A.put map=x", "A.get map=y", "A.put map=y"))
        .singleElement()
        .asString()
        .contains("--by map");
  }

  @Test
  void loneMethodsCompeteByClassUnlessAParamNamesTheRivals() {
    assertThat(rows(null, "p.A.run file=x", "p.A.run file=y", "q.A.run file=x"))
        .containsExactly("run, file=x: p.A", "run, file=y: p.A", "run, file=x: q.A");
    assertThat(
            rows(
                null,
                "Read.run lib=x data=a",
                "Read.run lib=y data=b",
                "Write.run lib=x",
                "Write.run lib=y"))
        .containsExactly(
            "Read.run, data=a: x", "Read.run, data=b: y", "Write.run: x", "Write.run: y");
  }

  @Test
  void aNameThatAFewClassesShareByChanceMakesNoRivals() {
    assertThat(rows(null, "p.A.measure", "p.B.measure", "p.C.x", "p.D.y", "p.D.Inner.z"))
        .startsWith("p.A: measure", "p.B: measure");
  }

  @Test
  void theSizeIsALoneNumberThatVaries() {
    assertThat(rows(null, "A.a seed=42", "A.b seed=42"))
        .containsExactly("A, seed=42: a", "A, seed=42: b");
    assertThat(rows(null, "A.a n=1 seed=42", "A.a n=2 seed=42"))
        .containsExactly("A, seed=42, size 1: a", "A, seed=42, size 2: a");
    assertThat(rows(null, "A.a n=1 m=1", "A.a n=2 m=2"))
        .containsExactly("A, m=1, n=1: a", "A, m=2, n=2: a");
    assertThat(
            rows(
                null,
                "A.a n=10",
                "A.a n=1K",
                "A.a n=1.5M",
                "A.a n=4KiB",
                "A.a n=64B",
                "A.a n=2_000"))
        .extracting(row -> row.replaceAll("\\D", ""))
        .containsExactly("10", "1000", "1500000", "4096", "64", "2000");
    assertThat(rows(null, "A.a load=0.5", "A.a load=0.75"))
        .containsExactly("A, load=0.5: a", "A, load=0.75: a");
  }
}
