package dev.bakeoff.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** For the compare goal's own use: lists the test class path of an old revision that it builds. */
@Mojo(
    name = ClassPathMojo.GOAL,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class ClassPathMojo extends AbstractMojo {
  static final String GOAL = "class-path";

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  static Path listOf(MavenProject project) {
    return project.getBasedir().toPath().resolve("bakeoff-class-path.txt");
  }

  @Override
  public void execute() throws MojoExecutionException {
    try {
      Files.writeString(
          listOf(project), String.join(File.pathSeparator, project.getTestClasspathElements()));
    } catch (IOException | DependencyResolutionRequiredException e) {
      throw new MojoExecutionException("cannot list the class path: " + e.getMessage());
    }
  }
}
