package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Builds an old revision as the running Maven builds the new one, and has it list its libraries.
 */
final class OldRevisionMavenBuild {

  private OldRevisionMavenBuild() {}

  /**
   * @param plugin this plugin's coordinates
   */
  static BuildRecipe recipe(MavenSession session, MavenProject project, String plugin) {
    MavenExecutionRequest running = session.getRequest();
    String home = session.getSystemProperties().getProperty("maven.home");
    List<String> words =
        new ArrayList<>(
            List.of(
                home == null ? "mvn" : Path.of(home, "bin", "mvn").toString(),
                "-B",
                "-q",
                "-Dmaven.repo.local=" + running.getLocalRepositoryPath().getAbsolutePath()));
    if (running.isOffline()) {
      words.add("-o");
    }
    addFile(words, "-s", running.getUserSettingsFile());
    addFile(words, "-gs", running.getGlobalSettingsFile());
    addFile(words, "-t", running.getUserToolchainsFile());
    addFile(words, "-gt", running.getGlobalToolchainsFile());
    running.getActiveProfiles().forEach(profile -> words.add("-P" + profile));
    running.getInactiveProfiles().forEach(profile -> words.add("-P-" + profile));
    File root = rootPom(session, project);
    words.addAll(List.of("-f", root.getName()));
    if (!root.equals(project.getFile())) {
      words.addAll(List.of("-pl", project.getGroupId() + ":" + project.getArtifactId(), "-am"));
    }
    words.addAll(List.of("test-compile", plugin + ":" + ClassPathMojo.GOAL, "-Dbakeoff.skip"));
    return new BuildRecipe(
        Shell.SYSTEM.line(words),
        root.toPath().resolveSibling(""),
        ClassPathMojo.listOf(project),
        session.getUserProperties().stringPropertyNames().stream()
            .filter(name -> !name.startsWith("bakeoff."))
            .sorted()
            .map(name -> "-D" + name + "=" + session.getUserProperties().getProperty(name))
            .toList());
  }

  private static void addFile(List<String> words, String option, @Nullable File file) {
    if (file != null && file.isFile()) {
      words.addAll(List.of(option, file.getAbsolutePath()));
    }
  }

  /** How the two builds may differ other than by their revisions, as warnings. */
  static List<String> differences(MavenSession session, MavenProject project) {
    List<String> warnings = new ArrayList<>();
    List<String> built = session.getProjects().stream().map(MavenProject::getArtifactId).toList();
    List<String> installed =
        project.getArtifacts().stream()
            .filter(library -> library.getGroupId().equals(project.getGroupId()))
            .map(library -> library.getArtifactId())
            .filter(name -> !built.contains(name))
            .toList();
    if (!installed.isEmpty()) {
      warnings.add(
          "This build has "
              + Words.shortenedList(installed, 4)
              + " as last installed. If that is a module of this project, run from the root, with -pl and -am, or your changes to it are not compared.");
    }
    return warnings;
  }

  /**
   * The pom that has the project among its modules, since its neighbours must be old too, and not
   * those that were last installed. Maven was started on it, unless it was started on the module.
   */
  private static File rootPom(MavenSession session, MavenProject project) {
    File started = session.getRequest().getPom();
    MavenProject root =
        session.getAllProjects().stream()
            .filter(one -> one.getFile().equals(started == null ? null : started.getAbsoluteFile()))
            .findFirst()
            .orElse(project);
    while (isAggregatedBy(root, root.getParent())) {
      root = root.getParent();
    }
    return root.getFile();
  }

  private static boolean isAggregatedBy(MavenProject module, @Nullable MavenProject parent) {
    return parent != null
        && parent.getBasedir() != null
        && parent.getModules().stream()
            .map(name -> parent.getBasedir().toPath().resolve(name).normalize())
            .anyMatch(module.getFile().toPath().normalize()::startsWith);
  }
}
