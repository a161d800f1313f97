package dev.bakeoff.app.internal.output;

import dev.bakeoff.benchmarks.internal.grading.Grade;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Marks in the forms that course systems read. */
public final class GradeFormats {
  private GradeFormats() {}

  /** The XML of Ant's and Maven's test reports, with a suite for each entry. */
  public static String junit(List<Grade> grades) {
    var text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      start(xml, 0, "testsuites");
      for (Grade grade : grades) {
        start(
            xml,
            1,
            "testsuite",
            "name",
            grade.id(),
            "tests",
            "" + grade.tests().size(),
            "failures",
            "" + (grade.tests().size() - grade.marks()),
            "errors",
            "0",
            "time",
            "0");
        for (Grade.Test test : grade.tests()) {
          start(
              xml,
              2,
              "testcase",
              "classname",
              grade.problem() + "." + grade.id(),
              "name",
              test.name(),
              "time",
              "0");
          if (!test.passed()) {
            start(xml, 3, "failure", "message", test.output().lines().findFirst().orElse(""));
          } else if (!test.output().isEmpty()) {
            start(xml, 3, "system-out");
          }
          if (!test.passed() || !test.output().isEmpty()) {
            xml.writeCharacters(legal(test.output()));
            xml.writeEndElement();
          }
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new ToolFailure("cannot write the XML", e);
    }
    return text + "\n";
  }

  private static void start(XMLStreamWriter xml, int depth, String element, String... attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], legal(attributes[i + 1]));
    }
  }

  /** XML has no way to write these characters, and the JDK's writer lets them through. */
  private static String legal(String text) {
    return text.replaceAll("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]", "?");
  }

  /**
   * Gradescope's {@code results.json}. It is for one submission; with more, each test names its
   * own.
   */
  public static String gradescope(List<Grade> grades) {
    List<Map<String, Object>> tests = new ArrayList<>();
    for (Grade grade : grades) {
      for (Grade.Test test : grade.tests()) {
        tests.add(
            new TreeMap<>(
                Map.of(
                    "name",
                    (grades.size() > 1 ? grade.id() + ": " : "") + test.name(),
                    "score",
                    test.passed() ? 1 : 0,
                    "max_score",
                    1,
                    "status",
                    test.passed() ? "passed" : "failed",
                    "output",
                    test.output())));
      }
    }
    return Json.pretty(
            new TreeMap<>(
                Map.of("test_name_format", "text", "test_output_format", "text", "tests", tests)))
        + "\n";
  }
}
