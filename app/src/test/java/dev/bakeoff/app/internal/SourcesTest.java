package dev.bakeoff.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources on the class path are for the player, and not for a user's compiler. */
class SourcesTest {
  @TempDir Path folder;

  private static void run(String tool, Object... args) {
    var said = new StringWriter();
    var out = new PrintWriter(said, true);
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    int exit = ToolProvider.findFirst(tool).orElseThrow().run(out, out, words);
    assertThat(exit).as("%s", said).isZero();
  }

  @Test
  void javacDoesNotCompileTheBuiltInProblemsAgain() throws IOException {
    Path source =
        Cli.write(
            folder.resolve("Use.java"),
            "class Use { Object problem = new dev.bakeoff.sudoku.SudokuProblem().problem(); }");
    Path classes = folder.resolve("classes");
    String kit = System.getProperty("java.class.path");

    // By default javac takes the newer of source and class, which is a matter of luck.
    run("javac", "-Xprefer:source", "-proc:none", "-cp", kit, "-d", classes, source);

    assertThat(classes.toFile().list()).containsExactly("Use.class");
  }

  @ParameterizedTest
  @ValueSource(strings = {"src", "sources.jar"})
  @Tag("slow")
  void thePlayerFindsAUsersSourcesOnTheClassPath(String sources) throws IOException {
    Path source =
        Cli.write(
            folder.resolve("src/my/Lib.java"),
            """
            package my;
            public class Lib {
              public static int length(int[] a) {
                return a.length; // Only the source says this.
              }
            }
            """);
    Path classes = folder.resolve("classes");
    run("javac", "-g", "-proc:none", "-d", classes, source);
    run("jar", "-cf", folder.resolve("sources.jar"), "-C", folder.resolve("src"), ".");
    Path problem = Cli.distinct(folder, ".strategy(\"lib\", my.Lib::length)");
    String classPath = classes + File.pathSeparator + folder.resolve(sources);
    Path player = folder.resolve("player.html");

    Cli.run("explain", problem, "--strategy", "lib", "-cp", classPath, "--out", player).exits(0);

    assertThat(Files.readString(player)).contains("Only the source says this.");
  }
}
