package dev.bakeoff.benchmarks.internal.git;

import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's git repository, which is only ever read. */
public record GitRepository(Path top) {
  /** The repository that contains some of these paths, preferring that of the current folder. */
  public static GitRepository containing(List<Path> wanted) {
    ProgramResult version = git(Path.of("."), "--version");
    if (!version.succeeded()) {
      throw new ToolFailure("a revision needs git: " + version.output());
    }
    String refusal = "";
    for (Path near : Stream.concat(Stream.of(Path.of(".")), wanted.stream()).toList()) {
      ProgramResult top =
          git(
              Files.isDirectory(near) ? near : near.toAbsolutePath().resolveSibling(""),
              "rev-parse",
              "--show-toplevel");
      var repository = new GitRepository(Path.of(top.succeeded() ? top.lastLines(1) : ""));
      if (top.succeeded()
          && wanted.stream().anyMatch(path -> repository.relativePath(path).isPresent())) {
        return repository;
      }
      refusal = refusal.isEmpty() && !top.succeeded() ? "\n" + top.lastLines(6) : refusal;
    }
    throw new BadInputException(
        "to build a revision, Bakeoff needs the new build's jar or --class-path to lie in a git repository, or both sides would run the same code"
            + refusal);
  }

  /** The path from the top; nothing for one that lies outside. */
  public Optional<Path> relativePath(Path path) {
    Path plain = path.toAbsolutePath().normalize();
    try {
      return Optional.of(plain.startsWith(top) || !Files.exists(plain) ? plain : plain.toRealPath())
          .filter(inside -> inside.startsWith(top))
          .map(top::relativize);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + path + ": " + e.getMessage());
    }
  }

  public String commit(String ref) {
    ProgramResult found = find(ref);
    if (found.succeeded()) {
      return found.lastLines(1);
    }
    String remedy = "";
    if (find("origin/" + ref).succeeded()) {
      remedy = "; did you mean origin/" + ref + "?";
    } else if (git(top, "rev-parse", "--is-shallow-repository").lastLines(1).equals("true")) {
      remedy =
          ". This clone is shallow, so fetch it first, as with: git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'"
              + "\nIn GitHub Actions, give the checkout fetch-depth: 0.";
    }
    throw new BadInputException("%s names no commit of %s%s".formatted(ref, top, remedy));
  }

  private ProgramResult find(String ref) {
    return git(top, "rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
  }

  /**
   * On the first-parent line of the second, oldest first. None unless that descends from the first.
   */
  public List<String> commitsBetween(String first, String second) {
    return git(top, "merge-base", "--is-ancestor", first, second).succeeded()
        ? read("rev-list", "--first-parent", "--reverse", first + ".." + second)
            .lines()
            .filter(line -> line.matches("\\p{XDigit}+"))
            .toList()
        : List.of();
  }

  /** The first line of its message. */
  public String subject(String commit) {
    return require(git(top, "log", "-1", "--no-show-signature", "--format=%s", commit))
        .lastLines(1);
  }

  /** What a command that only reads prints. */
  String read(String... arguments) {
    return require(git(top, arguments)).output();
  }

  /** A file of its own, such as {@code objects}. */
  Path gitPath(String name) {
    return top.resolve(require(git(top, "rev-parse", "--git-path", name)).lastLines(1));
  }

  /** Those that are tracked, and those that are new. */
  List<Path> sources() {
    return Stream.of(
            require(
                    git(
                        top,
                        "ls-files",
                        "-z",
                        "--cached",
                        "--others",
                        "--exclude-standard",
                        "*.java",
                        "*.kt",
                        "*.scala",
                        "*.groovy"))
                .output()
                .split("\0"))
        .map(top::resolve)
        .filter(Files::isRegularFile)
        .toList();
  }

  static ProgramResult require(ProgramResult git) {
    if (!git.succeeded()) {
      throw new BadInputException("git failed\n" + git.lastLines(10));
    }
    return git;
  }

  static ProgramResult git(Path folder, String... arguments) {
    return ProgramResult.run(
        folder, Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
  }
}
