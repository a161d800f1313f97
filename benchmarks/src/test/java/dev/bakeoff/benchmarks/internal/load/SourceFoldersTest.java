package dev.bakeoff.benchmarks.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.load.jmh.SuiteLoader;
import dev.bakeoff.benchmarks.internal.load.sides.BuildClassPaths;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.SameClassesDetector;
import dev.bakeoff.benchmarks.internal.load.sides.SideClassPath;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import dev.bakeoff.benchmarks.internal.options.OldBuild;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.Variant.Build;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders of sources on a class path, and the warning for sides that load the same classes. */
@Tag("slow")
class SourceFoldersTest {
  private static final String CALLER =
      "package my; public class Caller implements java.util.function.IntSupplier { public int getAsInt() { return Lib.value(); } }";

  @TempDir Path folder;
  private final SourceCompiler compiler = new SourceCompiler(List.of());

  @AfterEach
  void deleteClasses() {
    compiler.close();
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** A source folder whose my.Lib.value() returns this expression. */
  private Path library(String name, String value) throws IOException {
    write(
        name + "/my/Lib.java",
        "package my; public class Lib { public static int value() { return " + value + "; } }");
    return folder.resolve(name);
  }

  /** The classes of my.Caller and of a my.Lib that returns this expression. */
  private Path built(String name, String value) throws IOException {
    Path lib = library(name, value).resolve("my/Lib.java");
    Path caller = write(name + "/my/Caller.java", CALLER);
    return compiler
        .compile(new SourceCompiler.Sources(List.of(lib, caller), List.of()), jvm("plain"))
        .classes();
  }

  private static Jvm jvm(String name, Path... own) {
    var options =
        new VariantOptions(
            name, null, List.of(), Stream.of(own).map(Path::toString).toList(), List.of());
    return Jvm.find(List.of(options), Map.of(), null, List.of()).get(0);
  }

  /** What my.Caller answers on a side with this class path. */
  private int answer(List<Path> variant, Path... common) throws Exception {
    var side =
        new SideClassPath(
            compiler,
            jvm("v", variant.toArray(Path[]::new)),
            BuildClassPaths.concat(variant, List.of(common)),
            List.of(common),
            UnaryOperator.identity());
    side.compileSourcesUsedBy(() -> List.of("my.Caller"));
    try (var loader = ClassPaths.loader(side.allEntries(), null)) {
      return ((IntSupplier) loader.loadClass("my.Caller").getConstructor().newInstance())
          .getAsInt();
    }
  }

  @Test
  void aVariantsSourceReplacesAClassThatOnlyBuiltCodeUses() throws Exception {
    assertThat(answer(List.of(library("new", "2")), built("old", "1"))).isEqualTo(2);
  }

  @Test
  void aSourceBesideItsClassIsNotCompiled() throws Exception {
    Path classes = built("old", "1");
    Path sources = library("src", "does not compile");
    assertThat(answer(List.of(), sources, classes)).isEqualTo(1);
    assertThat(answer(List.of(), classes, sources)).isEqualTo(1);
    assertThat(answer(List.of(sources, classes), built("other", "3"))).isEqualTo(1);
  }

  @Test
  void onlySourcesThatAreUsedMustCompile() throws Exception {
    write("src/my/Caller.java", CALLER);
    write("src/my/Unused.java", "does not compile");
    assertThat(answer(List.of(), library("src", "4"))).isEqualTo(4);
    assertThatThrownBy(() -> answer(List.of(library("broken", "missing()")), built("old", "1")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Lib.java does not compile");
  }

  @Test
  void aSourceWithALatin1ByteCompilesWithAWarning() throws Exception {
    write("src/my/Caller.java", CALLER);
    Path sources = library("src", "\n\"caf\u00e9\".length()");
    Path lib = sources.resolve("my/Lib.java");
    Files.writeString(lib, Files.readString(lib), StandardCharsets.ISO_8859_1);
    assertThat(answer(List.of(), sources)).isEqualTo(4);
    assertThat(compiler.notes())
        .singleElement()
        .asString()
        .startsWith("Warning: Lib.java is not UTF-8, first on line 2.");
  }

  private static List<NoteKind> notesOnBuilds(List<Path> now, List<Path> old) {
    var detector = new SameClassesDetector();
    detector.add(Build.NEW, jvm("v"), "p", now, List.of("my.Caller"));
    detector.add(Build.OLD, jvm("v"), "p", old, List.of("my.Caller"));
    return detector.notes().stream().map(Note::kind).toList();
  }

  @Test
  void buildsAreTheSameIfTheClassesThatTheyReachAre() throws IOException {
    Path one = built("one", "1");
    Path copy = built("copy", "1");
    Path two = built("two", "2");
    Files.write(copy.resolve("Unused.class"), new byte[1]);
    assertThat(notesOnBuilds(List.of(one), List.of(copy)))
        .containsExactly(NoteKind.BUILDS_LOAD_SAME_CLASSES);
    assertThat(notesOnBuilds(List.of(one), List.of(copy, two)))
        .containsExactly(NoteKind.BUILDS_LOAD_SAME_CLASSES);
    assertThat(notesOnBuilds(List.of(one), List.of(two, copy))).isEmpty();
  }

  @Test
  void aClassThatIsNamedInAStringCounts() throws IOException {
    Path one = built("one", "\"my.Plugin\".length()");
    Path other = built("other", "\"my.Plugin\".length()");
    Files.write(other.resolve("my/Plugin.class"), new byte[1]);
    assertThat(notesOnBuilds(List.of(one), List.of(other))).isEmpty();
  }

  @Test
  void onlyVariantsThatNameOtherCodeAreMeantToDiffer() throws IOException {
    Path classes = built("one", "1");
    var detector = new SameClassesDetector();
    detector.add(null, jvm("a"), "p", List.of(classes), List.of("my.Caller"));
    detector.add(null, jvm("b"), "p", List.of(classes), List.of("my.Caller"));
    assertThat(detector.notes()).isEmpty();
    detector.add(null, jvm("c", folder), "p", List.of(folder, classes), List.of("my.Caller"));
    assertThat(detector.notes())
        .singleElement()
        .asString()
        .startsWith("Warning: the variants a and c loaded the same classes");
  }

  @Test
  void aWrongSourceInAVariantIsRejected() throws IOException {
    write("old/Solution.java", "class Solution { static int twice(int n) { return 2 * n; } }");
    write("new/Solution.java", "class Solution { static int twice(int n) { return 3 * n; } }");
    Path problem =
        write(
            "old/Twice.java",
            """
        import dev.bakeoff.core.*;
        public class Twice implements ProblemProvider {
          public Problem<Integer, Integer> problem() {
            return Problem.<Integer, Integer>named("twice")
                .workload("w", r -> r.nextInt(100))
                .reference("twice", Solution::twice)
                .build();
          }
        }
        """);
    var result =
        Bakeoff.of(problem.toString())
            .variant("old")
            .variant("new", "--class-path", folder.resolve("new").toString())
            .noEdgeSearch()
            .verify();
    assertThat(result.rejected()).containsExactly("twice@new");
  }

  @Test
  void aSuiteInASourceFolderRunsOnEachBuildsOwnSources() throws IOException {
    for (String build : List.of("now", "old")) {
      write(
          build + "/my/Bench.java",
          "package my; public class Bench { @org.openjdk.jmh.annotations.Benchmark public int run() { return Lib.value(); } }");
    }
    var code =
        new CodeOptions(
            List.of("my.Bench"),
            List.of(library("now", "\"today\".length()").toString()),
            List.of(),
            VariantOptions.all(List.of(), List.of(), List.of()),
            new OldBuild.OnClassPath(library("old", "\"earlier\".length()").toString()),
            new MethodOptions(null, Set.of()));
    try (var context =
        new LoadingContext(
            code,
            CallOptions.DEFAULT_TIMEOUT,
            HostProgram.of(ClassPaths.visibleTo(Bakeoff.class), Progress.SILENT))) {
      var loader = new SuiteLoader(context);
      assertThat(loader.isSuite("my.Bench")).isTrue();
      assertThat(loader.load("my.Bench"))
          .extracting(
              suite ->
                  suite.classPath().stream()
                      .flatMap(entry -> ClassPathEntry.read(entry, "my/Lib.class").stream())
                      .findFirst()
                      .orElseThrow())
          .satisfiesExactly(
              now -> assertThat(now).contains("today"), old -> assertThat(old).contains("earlier"));
      assertThat(context.notes()).isEmpty();
    }
  }
}
