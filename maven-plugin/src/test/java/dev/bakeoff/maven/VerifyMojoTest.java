package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyMojoTest {
  private TestProject project;
  private VerifyMojo goal;

  @BeforeEach
  void configure(@TempDir Path folder) {
    project = new TestProject(folder);
    goal = project.configure(new VerifyMojo());
  }

  @Test
  @Tag("slow")
  void theProjectsOwnProblemsAreFoundAndChecked() throws Exception {
    project.withAProblem();
    goal.execute();

    assertThat(project.infos).anyMatch(line -> line.contains("doubling: 1 strategy passed"));
    assertThat(project.errors).isEmpty();
    assertThat(goal.out.toPath().resolve("verify.json")).content().contains("\"lib\"");
  }

  @Test
  @Tag("slow")
  void aWrongStrategyFailsTheBuildAndEvenAQuietMavenShowsWhy() throws Exception {
    project.withAProblem();
    goal.strategies = List.of("square");

    assertThatThrownBy(goal::execute).isInstanceOf(MojoFailureException.class);
    assertThat(project.errors).anyMatch(line -> line.contains("square is rejected (wrong-answer)"));
    assertThat(goal.out.toPath().resolve("verify.json")).content().contains("wrong-answer");
  }

  @Test
  void aModuleWithNothingToCheckFailsUnlessItIsSkipped() throws Exception {
    assertThatThrownBy(goal::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContainingAll(project.maven.getArtifactId(), "test-compile", "bakeoff.skip");

    goal.skip = true;
    goal.execute();
    assertThat(project.infos).containsExactly("Skipped.");
  }

  @Test
  void aParentPomIsSkipped() throws Exception {
    project.maven.setPackaging("pom");
    goal.execute();

    assertThat(project.infos).containsExactly("Skipped.");
  }

  @Test
  void aPathIsFromTheProjectsFolderWhereverMavenWasStarted() {
    goal.problems = List.of("Missing.java");
    goal.jvmArgs = List.of();

    assertThatThrownBy(goal::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining(project.folder.resolve("Missing.java") + " does not exist");
  }
}
