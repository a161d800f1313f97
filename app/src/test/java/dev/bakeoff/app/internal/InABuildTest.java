package dev.bakeoff.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import dev.bakeoff.benchmarks.internal.system.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Libraries by name, sources side by side, and files as inputs. Nothing here is timed. */
@Tag("slow")
class InABuildTest {
  @TempDir Path folder;

  private Path problem(String head, String type, String strategies) throws IOException {
    return Cli.write(
        folder.resolve("P.java"),
        """
        %s
        import dev.bakeoff.core.*;
        public class P implements ProblemProvider {
          public Problem<?, ?> problem() {
            return Problem.<%s, Object>named("p")%s.build();
          }
        }"""
            .formatted(head, type, strategies));
  }

  private void publish(String artifact, String version, String dependencies) throws IOException {
    Path base = folder.resolve("mirror/x/%1$s/%2$s/%1$s-%2$s".formatted(artifact, version));
    Cli.write(
        Path.of(base + ".pom"),
        "<project><modelVersion>4.0.0</modelVersion><groupId>x</groupId><artifactId>%s</artifactId><version>%s</version><dependencies>%s</dependencies></project>"
            .formatted(artifact, version, dependencies));
    try (var jar = new JarOutputStream(Files.newOutputStream(Path.of(base + ".jar")))) {
      jar.putNextEntry(new JarEntry(artifact));
      jar.write(version.getBytes(UTF_8));
    }
  }

  private String withOwnMaven(Object... args) throws Exception {
    ProcessBuilder builder = Cli.process(args);
    builder.command().add(1, "-Duser.home=" + folder);
    Process process = builder.start();
    return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
  }

  @Test
  void librariesComeFromTheUsersMirrorAndThenFromTheLocalRepository() throws Exception {
    Cli.write(
        folder.resolve(".m2/settings.xml"),
        "<settings><mirrors><mirror><id>ours</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors></settings>"
            .formatted(folder.resolve("mirror").toUri()));
    publish(
        "top",
        "1",
        "<dependency><groupId>x</groupId><artifactId>below</artifactId><version>1</version></dependency>");
    publish("below", "1", "");
    publish("below", "2", "");
    Path problem =
        problem(
            "//DEPS x:top:1",
            "Integer",
            ".workload(\"w\", r -> r.nextInt(3)).reference(\"r\", n -> new String(P.class.getResourceAsStream(\"/below\").readAllBytes()))");
    assertThat(
            withOwnMaven(
                "verify",
                problem,
                "--no-edge-search",
                Cli.NO_OPTIMISER,
                "--variant",
                "one=",
                "--variant",
                "two=--dep x:below:2"))
        .contains("Fetching x:top:1", "r@two is rejected", "from the variant one")
        .endsWith("exit 1");
    Files.move(folder.resolve("mirror"), folder.resolve("gone"));
    assertThat(withOwnMaven("list", problem)).doesNotContain("Fetching").endsWith("exit 0");
    assertThat(withOwnMaven("list", problem, "--dep", "x:absent:1"))
        .contains("cannot resolve x:absent:1", "ours")
        .doesNotContain("\tat ")
        .endsWith("exit 2");
  }

  private Path built(String name, int answer) throws IOException {
    Path source =
        Cli.write(
            folder.resolve(name + "/Lib.java"),
            "class Lib { static int get() { return " + answer + "; } }");
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return source.getParent();
  }

  @Test
  void aSourceSeesThoseBesideItUnlessTheirClassIsBuilt() throws IOException {
    Path classes = built("classes", 2);
    Cli.write(
        folder.resolve("Lib.java"), "class Lib { static int get() { return util.One.VALUE; } }");
    Cli.write(
        folder.resolve("util/One.java"),
        "package util; public class One { public static int VALUE = 1; }");
    Cli.write(folder.resolve("Unused.java"), "this does not compile");
    Path problem =
        problem(
            "",
            "Integer",
            ".workload(\"w\", r -> 0).reference(\"lib\", n -> Lib.get()).strategy(\"one\", n -> 1)");
    Cli.run("verify", problem, "--no-edge-search").exits(0);
    assertThat(Cli.run("verify", problem, "--no-edge-search", "-cp", classes).exits(1).out())
        .contains("expected: 2");
    Cli lacking =
        Cli.run(
            "compare",
            problem,
            "-cp",
            classes,
            "--against",
            folder.resolve("util"),
            "--out",
            folder.resolve("out"));
    assertThat(lacking.exits(2).err()).contains("with the old build", "Lib");
  }

  @Test
  void aGateRunsTheClassesOfTheRevision() throws IOException {
    Path project = built("project", 1);
    String commit =
        "git init -q && git add Lib.class && git -c user.name=t -c user.email=t@example.org -c commit.gpgsign=false commit -q -m m";
    assertThat(ProgramResult.run(project, Shell.POSIX.command(commit)).succeeded()).isTrue();
    Path problem =
        problem("", "Integer", ".workload(\"w\", r -> 0).reference(\"lib\", n -> Lib.get())");
    Cli cli =
        Cli.run(
            "compare",
            problem,
            "-cp",
            built("project", 2),
            "--against-ref",
            "HEAD",
            "--build",
            "true",
            "--out",
            folder.resolve("out"));
    assertThat(cli.exits(1).out()).contains("answers differently from the old build");
  }

  @ParameterizedTest
  @CsvSource({
    "String, in.length()",
    "byte[], in.length",
    "java.nio.file.Path, (int) in.toFile().length()"
  })
  void everyFileIsAnInputWithoutAReader(String type, String length) throws IOException {
    Cli.write(folder.resolve("data/deep/a.txt"), "123");
    Cli.write(folder.resolve("data/.hidden"), "12345");
    Path last = Cli.write(folder.resolve("b.txt"), "1234");
    Path problem =
        problem(
            "",
            type,
            ".reference(\"length\", in -> %1$s).strategy(\"three\", in -> 3).strategy(\"four\", in -> 4).strategy(\"short\", in -> Math.min(4, %1$s))"
                .formatted(length));
    JsonNode report =
        Cli.run(
                "verify",
                problem,
                "--input",
                folder.resolve("data"),
                "--input",
                last,
                "--format",
                "json")
            .exits(1)
            .json();
    assertThat(report.get("rejected").findValuesAsText("where"))
        .containsExactly("record 1 of b.txt", "record 1 of deep/a.txt");
    assertThat(report.at("/rejected/0/replay").asText()).contains("b.txt").doesNotContain("data");
  }

  @Test
  void otherInputsNeedAReaderAndARepeatedOptionIsPointedOut() throws IOException {
    Path problem = problem("", "int[]", ".reference(\"length\", in -> in.length)");
    assertThat(
            Cli.run("verify", problem, "--input", problem, "--seed", 1, "--seed", 2).exits(2).err())
        .contains("needs a .reader", "--seed takes one value, so only the last counts: 2");
  }

  @Test
  void anOldJqwikApiWithoutItsEngineAndAVeryLongClassPathDoNoHarm() throws IOException {
    var classPath =
        new StringJoiner(File.pathSeparator)
            .add(Cli.ROOT.resolve("app/target/test-jars/jqwik-api.jar").toString());
    for (int i = 0; classPath.length() < 140_000; i++) {
      classPath.add(
          Files.createDirectories(folder.resolve("a \"#\\ " + "x".repeat(200) + i)).toString());
    }
    Path problem =
        Cli.distinct(
            folder,
            ".arbitrary(net.jqwik.api.Arbitraries.integers().array(int[].class).ofMaxSize(5))");
    Cli.run("verify", problem, "--no-edge-search", "-cp", classPath).exits(0);
  }

  @Test
  void outputIsUtf8WhateverTheLocale() throws Exception {
    ProcessBuilder builder =
        Cli.process("list", "@" + Cli.write(folder.resolve("args"), "caf\u00e9"));
    builder.command().addAll(1, List.of("-Dfile.encoding=UTF-8", "-Dstderr.encoding=IBM850"));
    assertThat(new String(builder.start().getInputStream().readAllBytes(), UTF_8))
        .contains("'caf\u00e9'");
  }
}
