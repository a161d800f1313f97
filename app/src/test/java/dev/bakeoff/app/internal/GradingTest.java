package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.app.internal.output.GradeFormats;
import dev.bakeoff.benchmarks.internal.grading.Grade;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class GradingTest {
  @Test
  @Tag("slow")
  void eachKindOfEntryGetsItsPartOfTheMarks() throws IOException {
    Path assignment = Cli.ROOT.resolve("examples/assignment");

    JsonNode tests =
        Cli.run(
                "verify",
                assignment.resolve("ClosePairs.java"),
                "--entry",
                assignment.resolve("submissions"),
                "--max-cost",
                "n log n",
                "--timeout",
                "5s",
                "--format",
                "gradescope")
            .exits(1)
            .json()
            .get("tests");

    Map<String, String> outputs = new HashMap<>();
    for (JsonNode test : tests) {
      outputs.put(test.get("name").asText(), test.get("output").asText());
    }
    // It compiles; its answers on two workloads, and on edge cases; its cost.
    assertThat(scores(tests))
        .isEqualTo(
            Map.of(
                "right",
                "11111",
                "plain",
                "11111",
                "quadratic",
                "11110",
                "wrong",
                "10000",
                "endless",
                "10000",
                "broken",
                "00000"));
    assertThat(outputs.get("quadratic: cost at most n log n")).contains("n^2", "1,024");
    assertThat(outputs.get("wrong: answers on repeats"))
        .contains("numbers=[2, 0]", "expected: 1")
        .doesNotContain("replay");
    assertThat(outputs.get("endless: answers on spread")).contains("the loop at Solution.java:");
    assertThat(outputs.get("broken: compiles")).contains("cannot find symbol");
  }

  @Test
  @Tag("slow")
  void solutionsAsStudentsWriteThemGetFairMarks(@TempDir Path folder) throws IOException {
    String right = "(int[] a) { return (int) java.util.Arrays.stream(a).distinct().count(); }";
    Map<String, String> files =
        Map.of(
            "helper/S.java",
            "class S { int distinct" + right + " public int size(int[] a) { return a.length; } }",
            "helper/STest.java",
            "import org.junit.Test;\nclass STest {}",
            "empty/S.java",
            "class S { public int count(int[] a) { int first = a[0]; return of(a); } int of"
                + right
                + "}",
            "shape/S.java",
            "class S { public int count(long[] a) { return 0; } }");
    for (var file : files.entrySet()) {
      Cli.write(folder.resolve("entries").resolve(file.getKey()), file.getValue());
    }

    Cli graded =
        Cli.run(
                "verify",
                Cli.distinct(folder, ""),
                "--entry",
                folder.resolve("entries"),
                "--format",
                "gradescope")
            .exits(1);

    assertThat(scores(graded.json().get("tests")))
        .isEqualTo(Map.of("helper", "111", "empty", "110", "shape", "000"));
    assertThat(graded.out())
        .contains("must have a public method distinct(int[])")
        .doesNotContain("Contender");
    assertThat(graded.err()).contains("Gradescope expects one");
  }

  /** For each entry, a digit for each test. */
  private static Map<String, String> scores(JsonNode tests) {
    Map<String, String> scores = new HashMap<>();
    for (JsonNode test : tests) {
      scores.merge(
          test.get("name").asText().replaceFirst(":.*", ""),
          test.get("score").asText(),
          String::concat);
    }
    return scores;
  }

  @Test
  void whatAStudentPrintsStaysTextInTheXml() throws Exception {
    String xml =
        GradeFormats.junit(
            List.of(
                new Grade(
                    "p",
                    "<a&b>",
                    List.of(
                        new Grade.Test("compiles", true, ""),
                        new Grade.Test(
                            "edge cases", false, "threw \"\0\ud800\"\n]]></failure>")))));

    NodeList suites =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)))
            .getElementsByTagName("testsuite");

    var suite = (Element) suites.item(0);
    assertThat(Stream.of("name", "tests", "failures").map(suite::getAttribute))
        .containsExactly("<a&b>", "2", "1");
    assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
        .isEqualTo("threw \"??\"\n]]></failure>");
  }
}
