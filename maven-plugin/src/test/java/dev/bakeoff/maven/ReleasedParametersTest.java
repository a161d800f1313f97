package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** A pom or a command line that was written for the release still configures the goals. */
class ReleasedParametersTest {
  private static final String OF_BOTH =
      "problems strategies workloads sizes inputs seed timeout pool threads edgeSearch jvms"
          + " jvmArgs variants out skip";

  @ParameterizedTest
  @CsvSource({
    "verify, " + OF_BOTH,
    "compare, " + OF_BOTH,
    "compare, budget minFork metric margin why includes excludes params by sizeParam shard"
        + " against againstRef build failAbove failUnresolved"
  })
  void eachIsAnElementAndAProperty(String goal, String names) throws Exception {
    Document descriptor;
    try (InputStream in = BakeoffMojo.class.getResourceAsStream("/META-INF/maven/plugin.xml")) {
      descriptor = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in);
    }
    for (String name : names.split(" ", -1)) {
      String element = "//mojo[goal='%s']/configuration/%s".formatted(goal, name);
      assertThat(XPathFactory.newInstance().newXPath().evaluate(element, descriptor))
          .isEqualTo("${bakeoff." + name + "}");
    }
  }
}
