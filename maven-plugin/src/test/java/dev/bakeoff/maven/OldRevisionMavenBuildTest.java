package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldRevisionMavenBuildTest {
  @TempDir Path folder;

  private final MavenExecutionRequest running = new DefaultMavenExecutionRequest();
  private MavenProject module;
  private MavenSession session;

  @BeforeEach
  @SuppressWarnings("deprecation") // Maven offers no other way to make a session.
  void startMaven() {
    module = new TestProject(folder.resolve("engine")).maven;
    running.setLocalRepositoryPath(folder.resolve("repository").toFile());
    running.setUserSettingsFile(folder.resolve("settings.xml").toFile());
    session = new MavenSession(null, running, new DefaultMavenExecutionResult(), module);
  }

  @Test
  void theOldBuildIsMadeAsTheRunningOneIsAndDoesNotRaceToo() {
    running.setOffline(true).setActiveProfiles(List.of("fast")).addInactiveProfile("docs");
    BuildRecipe recipe = OldRevisionMavenBuild.recipe(session, module);

    assertThat(recipe.command())
        .contains(folder.resolve("repository").toString(), " -o ", "-Pfast", "-P-docs")
        .contains("-Dbakeoff.skip")
        .doesNotContain(" -pl ", "settings.xml");
    assertThat(recipe.folder()).isEqualTo(folder.resolve("engine"));
  }

  @Test
  void aModuleIsBuiltFromTheRootWithItsNeighbours() {
    MavenProject root = new TestProject(folder).maven;
    root.getModel().addModule("engine");
    module.setParent(root);
    BuildRecipe recipe = OldRevisionMavenBuild.recipe(session, module);

    assertThat(recipe.command()).contains(" -pl ", ":engine", "-am");
    assertThat(recipe.folder()).isEqualTo(folder);
  }

  @Test
  void aPropertyThatTheOldBuildLacksIsNamedButNeverPrinted() {
    running.getUserProperties().setProperty("bakeoff.budget", "1m");
    assertThat(OldRevisionMavenBuild.differences(session, module)).isEmpty();

    running.getUserProperties().setProperty("token", "hidden");
    assertThat(OldRevisionMavenBuild.differences(session, module))
        .singleElement()
        .asString()
        .contains("-Dtoken")
        .doesNotContain("hidden");
    assertThat(OldRevisionMavenBuild.recipe(session, module).command()).doesNotContain("hidden");
  }
}
