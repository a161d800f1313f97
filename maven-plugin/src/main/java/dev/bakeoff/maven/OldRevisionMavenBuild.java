package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * Builds an old revision as the running Maven builds the new one, and has it list its libraries.
 */
final class OldRevisionMavenBuild {
  private static final String LIST = "bakeoff-class-path.txt";

  private OldRevisionMavenBuild() {}

  static BuildRecipe recipe(MavenSession session, MavenProject project) {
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
    if (running.getUserSettingsFile().isFile()) {
      words.addAll(List.of("-s", running.getUserSettingsFile().getAbsolutePath()));
    }
    running.getActiveProfiles().forEach(profile -> words.add("-P" + profile));
    running.getInactiveProfiles().forEach(profile -> words.add("-P-" + profile));
    MavenProject root = root(project);
    if (!root.equals(project)) {
      words.addAll(List.of("-pl", ":" + project.getArtifactId(), "-am"));
    }
    words.addAll(
        List.of(
            "test-compile",
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
            "-Dmdep.outputFile=" + LIST,
            "-Dbakeoff.skip"));
    return new BuildRecipe(
        Shell.SYSTEM.line(words),
        root.getBasedir().toPath(),
        project.getBasedir().toPath().resolve(LIST));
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
    if (!root(project).equals(project) && !installed.isEmpty()) {
      warnings.add(
          "The new side has "
              + Words.shortenedList(installed, 4)
              + " as last installed, and may lack your changes. Run from the root, with -pl and -am.");
    }
    // They may be secrets, and the old build's command is printed.
    List<String> properties =
        session.getUserProperties().stringPropertyNames().stream()
            .filter(
                name -> !name.matches("bakeoff\\..*|maven\\.repo\\.local|skipTests|style\\.color"))
            .sorted()
            .toList();
    if (!properties.isEmpty()) {
      warnings.add(
          "The old side is built without -D"
              + Words.shortenedList(properties, 4)
              + ". If that matters, give bakeoff.build.");
    }
    return warnings;
  }

  /** Its neighbours must be old too, and not those that were last installed. */
  private static MavenProject root(MavenProject project) {
    MavenProject parent = project.getParent();
    return parent != null && parent.getBasedir() != null && !parent.getModules().isEmpty()
        ? root(parent)
        : project;
  }
}
