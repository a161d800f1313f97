package dev.bakeoff.app.internal.options;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.options.MavenCoordinates;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.context.Runtimes;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.VersionRangeRequest;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.ArtifactTransferException;
import org.eclipse.aether.transfer.TransferEvent;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.filter.DependencyFilterUtils;

/** Finds libraries as Maven does, with the user's settings, mirrors and local repository. */
final class MavenResolver {
  private MavenResolver() {}

  static List<String> versions(MavenCoordinates library) {
    var all = new DefaultArtifact(library.group(), library.artifact(), "jar", "[0,)");
    try (Context context = open(ContextOverrides.create())) {
      return context
          .repositorySystem()
          .resolveVersionRange(
              context.repositorySystemSession(),
              new VersionRangeRequest(all, context.remoteRepositories(), null))
          .getVersions()
          .stream()
          .map(Object::toString)
          .toList();
    } catch (RepositoryException | RuntimeException e) {
      throw new BadInputException(complaint(List.of(library), e));
    }
  }

  private static Context open(ContextOverrides.Builder overrides) {
    mavenHome().ifPresent(overrides::withMavenSystemHomeOverride);
    return Runtimes.INSTANCE.getRuntime().create(overrides.withUserSettings(true).build());
  }

  static List<Path> resolve(List<MavenCoordinates> wanted, Consumer<String> steps) {
    var announced = new AtomicBoolean();
    var listener =
        new AbstractTransferListener() {
          @Override
          public void transferInitiated(TransferEvent event) {
            if (!announced.getAndSet(true)) {
              steps.accept(
                  "Fetching "
                      + Words.shortenedList(
                          wanted.stream().map(MavenCoordinates::toString).toList(), 4));
            }
          }
        };
    try (Context context = open(ContextOverrides.create().transferListener(listener))) {
      var request =
          new DependencyRequest(
              collect(wanted, context), DependencyFilterUtils.classpathFilter(JavaScopes.RUNTIME));
      return context
          .repositorySystem()
          .resolveDependencies(context.repositorySystemSession(), request)
          .getArtifactResults()
          .stream()
          .map(result -> result.getArtifact().getFile().toPath())
          .filter(file -> file.toString().endsWith(".jar"))
          .toList();
    } catch (BadInputException e) {
      throw e;
    } catch (RepositoryException | RuntimeException e) {
      throw new BadInputException(complaint(wanted, e));
    }
  }

  /** Names the library that could not be fetched, or all if it was a transitive dependency. */
  private static String complaint(List<MavenCoordinates> wanted, Exception thrown) {
    List<MavenCoordinates> named =
        wanted.stream().filter(one -> failedToFetch(one, thrown)).toList();
    boolean bom = named.stream().anyMatch(one -> one.artifact().endsWith("bom") && !one.isBom());
    return "cannot resolve %s: %s%s"
        .formatted(
            Words.list(
                (named.isEmpty() ? wanted : named)
                    .stream().map(MavenCoordinates::toString).toList()),
            reason(thrown),
            bom ? ". A bill of materials ends in @pom" : "");
  }

  private static boolean failedToFetch(MavenCoordinates library, Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .anyMatch(
            cause ->
                cause instanceof ArtifactTransferException failed
                    && isSameLibrary(library, failed.getArtifact()));
  }

  private static boolean isSameLibrary(MavenCoordinates library, Artifact artifact) {
    return artifact.getGroupId().equals(library.group())
        && artifact.getArtifactId().equals(library.artifact());
  }

  private static CollectRequest collect(List<MavenCoordinates> wanted, Context context)
      throws RepositoryException {
    List<Dependency> managed = new ArrayList<>();
    for (MavenCoordinates bom : wanted.stream().filter(MavenCoordinates::isBom).toList()) {
      var request =
          new ArtifactDescriptorRequest(
              artifact(bom, List.of()), context.remoteRepositories(), null);
      managed.addAll(
          context
              .repositorySystem()
              .readArtifactDescriptor(context.repositorySystemSession(), request)
              .getManagedDependencies());
    }
    List<Dependency> direct =
        wanted.stream()
            .filter(one -> !one.isBom())
            .map(one -> new Dependency(artifact(one, managed), JavaScopes.COMPILE))
            .toList();
    return new CollectRequest(direct, managed, context.remoteRepositories());
  }

  private static Artifact artifact(MavenCoordinates one, List<Dependency> managed) {
    String version =
        !one.version().isEmpty()
            ? one.version()
            : managed.stream()
                .map(Dependency::getArtifact)
                .filter(known -> isSameLibrary(one, known))
                .map(Artifact::getVersion)
                .findFirst()
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "the dependency " + one + " needs a version, as in " + one + ":1.0"));
    return new DefaultArtifact(one.group(), one.artifact(), one.classifier(), one.type(), version);
  }

  /**
   * A company's mirror may be set in the installation, and the resolver looks only where MAVEN_HOME
   * points.
   */
  private static Optional<Path> mavenHome() {
    if (System.getenv("MAVEN_HOME") != null || System.getProperty("maven.home") != null) {
      return Optional.empty();
    }
    for (String folder :
        requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
      try {
        return Optional.ofNullable(Path.of(folder, "mvn").toRealPath().getParent())
            .map(Path::getParent);
      } catch (IOException | InvalidPathException e) {
        // It is not in this folder.
      }
    }
    return Optional.empty();
  }

  /** The innermost of the resolver's own exceptions names both the repository and the trouble. */
  private static String reason(Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() instanceof RepositoryException
        || (!(cause instanceof RepositoryException) && cause.getCause() != null)) {
      cause = cause.getCause();
    }
    return Words.cut(String.valueOf(cause.getMessage()).strip(), 600);
  }
}
