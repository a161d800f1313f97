package dev.bakeoff.benchmarks.internal.bisect;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.git.BuiltRevision;
import dev.bakeoff.benchmarks.internal.git.GitRepository;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.options.BuildRecipe;
import dev.bakeoff.benchmarks.internal.options.CodeOptions;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commits from a good one to a bad one. A merge stands for all that it brought. */
final class CommitHistory implements History {
  private final @Nullable BuildRecipe recipe;
  private final CodeOptions code;
  private final Progress progress;
  private final Supplier<Path> scratch;
  private final String problem;
  private final List<Path> wanted;
  private final GitRepository repository;
  private final String good;
  private final List<String> candidates;

  CommitHistory(
      String goodRef,
      String badRef,
      @Nullable BuildRecipe recipe,
      CodeOptions code,
      Progress progress,
      Supplier<Path> scratch) {
    this.recipe = recipe;
    this.code = code;
    this.progress = progress;
    this.scratch = scratch;
    this.problem = code.problems().get(0);
    // The working tree need not be built, so these need not exist.
    this.wanted =
        Stream.concat(
                Stream.of(problem).filter(ProblemArgument::isBuild),
                code.classPath().stream()
                    .flatMap(path -> Stream.of(path.split(File.pathSeparator))))
            .map(entry -> Path.of(entry.replaceFirst("\\*$", "")))
            .toList();
    if (wanted.isEmpty()) {
      throw new BadInputException(
          "bisect needs --class-path, with the classes that the build makes, or a --dep without a version");
    }
    this.repository = GitRepository.containing(wanted);
    this.good = repository.commit(goodRef);
    this.candidates = repository.commitsBetween(good, repository.commit(badRef));
    if (candidates.isEmpty()) {
      throw new BadInputException(
          "--bad %s does not come after --good %s".formatted(badRef, goodRef));
    }
  }

  @Override
  public String good() {
    return good;
  }

  @Override
  public List<String> candidates() {
    return candidates;
  }

  @Override
  public List<String> deps() {
    return code.deps();
  }

  @Override
  public Build build(String commit) {
    try {
      var built = new BuiltRevision(commit, recipe, wanted, scratch.get(), progress::step);
      try {
        List<Path> classPath = built.classPath(code.classPath());
        return new Build(
            ProblemArgument.isBuild(problem) && !isApartFromTheCode(classPath)
                ? built.inOldRevision(List.of(problem)).get(0).toString()
                : problem,
            classPath,
            built::close);
      } catch (IOException | RuntimeException e) {
        built.close();
        throw e;
      }
    } catch (IOException e) {
      throw new ToolFailure("cannot copy " + commit, e);
    }
  }

  /** Then today's benchmarks run on every commit, as they may have been written for this search. */
  private boolean isApartFromTheCode(List<Path> classPath) {
    Path suite = Path.of(problem);
    return Files.exists(suite)
        && wanted.stream().skip(1).anyMatch(entry -> repository.relativePath(entry).isPresent())
        && !ClassPaths.overlap(List.of(suite), classPath);
  }

  @Override
  public String name(String commit) {
    return commit.substring(0, 10);
  }

  @Override
  public String describe(String commit) {
    return "%s (%s)".formatted(name(commit), Words.cut(repository.subject(commit), 100));
  }
}
