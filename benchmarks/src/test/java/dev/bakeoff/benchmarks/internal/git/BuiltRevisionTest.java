package dev.bakeoff.benchmarks.internal.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real git repositories, with builds that only copy a file. */
class BuiltRevisionTest {
  private static final String BUILD =
      "mkdir -p target/classes && cp src/main/java/A.java target/classes/A.class";

  @TempDir Path folder;
  private final List<String> steps = new ArrayList<>();
  private Path project;
  private Path classes;
  private Path source;

  @BeforeEach
  void commitTwice() throws IOException {
    project = Files.createDirectories(folder.resolve("my project"));
    classes = project.resolve("target/classes");
    source = project.resolve("src/main/java/A.java");
    sh(
        project,
        "git init -q -b main && mkdir -p src/main/java && echo target > .gitignore && echo old > src/main/java/A.java && git add . && commit && git checkout -q -b work && echo new > src/main/java/A.java && commit -a && "
            + BUILD);
  }

  private static String sh(Path in, String line) {
    ProgramResult ran =
        ProgramResult.run(
            in,
            Shell.POSIX.command(
                "commit() { git -c user.name=t -c user.email=t@example.org -c commit.gpgsign=false commit -q -m m \"$@\"; }; "
                    + line));
    assertThat(ran.succeeded()).as(ran.output()).isTrue();
    return ran.output();
  }

  private BuiltRevision build(String ref, String command) throws IOException {
    return new BuiltRevision(
        ref,
        command == null ? null : BuildRecipe.of(command),
        List.of(classes),
        Files.createTempDirectory(folder, "copy"),
        steps::add);
  }

  @Test
  void theOldClassesAreBuiltElsewhereAndNothingOfTheUsersChanges() throws IOException {
    String state = "find . -type f | sort | xargs cksum";
    sh(project, "echo staged > b && git add b && echo loose > c");
    String before = sh(project, state);
    List<Path> old = build("main", BUILD).classPath(List.of(classes + File.pathSeparator + folder));
    assertThat(old.get(0).resolve("A.class")).hasContent("old");
    assertThat(old.get(1)).isEqualTo(folder);
    assertThat(sh(project, state)).isEqualTo(before);
  }

  @Test
  void whatCannotBeBuiltSaysWhy() {
    assertThatThrownBy(() -> build("--nope", BUILD)).hasMessageContaining("--nope names no commit");
    assertThatThrownBy(() -> build("main", null))
        .hasMessageContainingAll("no Maven or Gradle build", "--build");
    assertThatThrownBy(() -> build("main", "echo no such symbol; exit 1"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("the build of main failed", "\nno such symbol");
    assertThatThrownBy(() -> build("main", "true").classPath(List.of(classes.toString())))
        .hasMessageContaining("main has no " + classes);
  }

  @Test
  void aShallowCloneSaysWhatToFetchAndThenWorks() throws IOException {
    sh(
        folder,
        "git clone -q --depth 1 \"file://$PWD/my project\" shallow && cd shallow && " + BUILD);
    classes = folder.resolve("shallow/target/classes");
    assertThatThrownBy(() -> build("main", BUILD)).hasMessageContaining("shallow, so fetch");
    sh(folder.resolve("shallow"), "git fetch -q --depth 1 origin main:refs/remotes/origin/main");
    assertThatThrownBy(() -> build("main", BUILD))
        .hasMessageContaining("did you mean origin/main?");
    assertThat(
            build("origin/main", BUILD)
                .classPath(List.of(classes.toString()))
                .get(0)
                .resolve("A.class"))
        .hasContent("old");
  }

  @Test
  void classesThatAreOlderThanTheirOwnSourcesArePointedOut() throws IOException {
    var later = FileTime.from(Instant.now().plusSeconds(60));
    BuiltRevision old = build("main", BUILD);
    sh(project, "mkdir -p src/test/java && touch src/test/java/ATest.java");
    Files.setLastModifiedTime(project.resolve("src/test/java/ATest.java"), later);
    assertThat(old.notes(List.of(classes), List.of())).isEmpty();
    Files.setLastModifiedTime(source, later);
    assertThat(old.notes(List.of(classes), List.of()))
        .singleElement()
        .asString()
        .contains("target/classes is older than src/main/java/A.java");
  }

  @Test
  void theBuildIsThatOfTheOutermostProject() throws IOException {
    sh(folder, "mkdir -p m/app g && touch m/pom.xml m/app/pom.xml g/build.gradle.kts g/gradlew");
    assertThat(BuildRecipe.guess(folder, List.of(Path.of("m/app/target/classes"))))
        .contains(new BuildRecipe("mvn -B -q -DskipTests test-compile", Path.of("m")));
    assertThat(
            BuildRecipe.guess(folder, List.of(Path.of("m/target/benchmarks.jar")))
                .orElseThrow()
                .command())
        .endsWith("package");
    assertThat(
            BuildRecipe.guess(folder, List.of(Path.of("g/build/libs/g-jmh.jar")))
                .orElseThrow()
                .command())
        .startsWith("sh gradlew")
        .endsWith("jmhJar");
  }

  private Path oldClass(String ref, String command) throws IOException {
    try (BuiltRevision old = build(ref, command)) {
      return old.classPath(List.of(classes.toString())).get(0).resolve("A.class");
    }
  }

  private void clone(String options) {
    sh(project, "git config uploadpack.allowFilter true");
    sh(
        folder,
        "git clone -q " + options + " \"file://$PWD/my project\" clone && cd clone && " + BUILD);
    classes = folder.resolve("clone/target/classes");
  }

  @Test
  void aPartialCloneFetchesWhatItLacksIntoTheCopy() throws IOException {
    clone("--filter=blob:none");
    String state = "find clone -type f | sort | xargs cksum";
    String before = sh(folder, state);

    assertThat(oldClass("origin/main", BUILD)).hasContent("old");
    assertThat(sh(folder, state)).isEqualTo(before);
  }

  @Test
  void filesThatCannotBeFetchedAreNotLeftOut() {
    clone("--filter=blob:none");
    sh(folder, "mv 'my project' gone");

    assertThatThrownBy(() -> build("origin/main", "true")).isInstanceOf(BadInputException.class);
  }

  @Test
  void theBuildSeesTheRemotesAndTheHistoryThatTheUserHas() throws IOException {
    sh(project, "git checkout -q main && commit --allow-empty && git checkout -q work");
    clone("");
    sh(folder.resolve("clone"), "git tag v1 origin/main && git fetch -q --depth=1 origin main");
    String ask =
        "{ git remote get-url origin && git log --format=%s origin/main && git describe --tags; }";

    assertThat(oldClass("origin/main", BUILD + " && " + ask + " > target/classes/A.class"))
        .hasContent("file://" + project + "\nm\nv1");
  }

  @Test
  void aRevisionIsBuiltOnceForEachCommand() throws IOException {
    String counted = BUILD + " && echo built >> '" + folder.resolve("count") + "'";
    oldClass("main", counted);

    assertThat(oldClass("work~1", counted)).hasContent("old");
    assertThat(folder.resolve("count")).hasContent("built");
    assertThat(steps.get(1)).startsWith("Taking the build of work~1");
    assertThat(oldClass("work", counted)).hasContent("new");
    assertThat(oldClass("main", BUILD + " && echo other > target/classes/A.class"))
        .hasContent("other");
  }
}
