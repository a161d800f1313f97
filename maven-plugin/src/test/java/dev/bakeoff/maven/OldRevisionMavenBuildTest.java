package dev.bakeoff.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import java.io.IOException;
import java.nio.file.Files;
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
    session.setAllProjects(List.of(module));
  }

  @Test
  void theOldBuildIsMadeAsTheRunningOneIsAndDoesNotRaceToo() {
    running.setOffline(true).setActiveProfiles(List.of("fast")).addInactiveProfile("docs");
    BuildRecipe recipe = OldRevisionMavenBuild.recipe(session, module, "the:plugin:1");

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
    BuildRecipe recipe = OldRevisionMavenBuild.recipe(session, module, "the:plugin:1");

    assertThat(recipe.command()).contains(" -pl ", ":engine", "-am");
    assertThat(recipe.folder()).isEqualTo(folder);
  }

  @Test
  void theAggregatorNeedNotBeTheParent() {
    MavenProject root = new TestProject(folder).maven;
    module.setParent(new TestProject(folder.resolve("parent")).maven);
    session.setAllProjects(List.of(module, root));
    running.setPom(root.getFile());

    BuildRecipe recipe = OldRevisionMavenBuild.recipe(session, module, "the:plugin:1");

    assertThat(recipe.command()).contains(" -pl example:engine -am");
    assertThat(recipe.folder()).isEqualTo(folder);
  }

  @Test
  void settingsToolchainsAndPropertiesReachTheOldBuildButNoValueIsPrinted() throws IOException {
    running.setGlobalSettingsFile(Files.createFile(folder.resolve("global.xml")).toFile());
    running.setUserToolchainsFile(Files.createFile(folder.resolve("jdks.xml")).toFile());
    running.getUserProperties().setProperty("bakeoff.budget", "1m");
    running.getUserProperties().setProperty("token", "hidden");

    BuildRecipe recipe = OldRevisionMavenBuild.recipe(session, module, "the:plugin:1");

    assertThat(recipe.command())
        .contains("-gs " + folder.resolve("global.xml"), "-t " + folder.resolve("jdks.xml"))
        .contains("the:plugin:1:class-path")
        .doesNotContain("hidden");
    assertThat(recipe.wholeCommand()).endsWith(" -Dtoken=hidden").doesNotContain("budget");
  }
}
