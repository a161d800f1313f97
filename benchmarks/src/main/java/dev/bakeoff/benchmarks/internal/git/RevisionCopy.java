package dev.bakeoff.benchmarks.internal.git;

import static dev.bakeoff.benchmarks.internal.git.GitRepository.git;
import static dev.bakeoff.benchmarks.internal.git.GitRepository.require;

import dev.bakeoff.benchmarks.internal.system.ProgramResult;
import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Checks out a commit in a new repository that borrows the user's objects and has their refs and
 * remotes, since builds ask git for tags, history and submodules. A worktree would leave traces in
 * the user's repository, and a clone would have that for its remote, from which a partial clone
 * cannot fetch the files that it lacks.
 */
final class RevisionCopy {
  /** The settings that say where the remotes are, and how to reach them. */
  private static final Pattern REMOTE_SETTING =
      Pattern.compile(
          "(remote|url|http|credential|protocol|lfs)\\..*|submodule\\..*\\.url|core\\.sshcommand|extensions\\.partialclone");

  private RevisionCopy() {}

  static void checkOut(GitRepository user, String commit, Path copy) throws IOException {
    String hash = commit.length() > 40 ? "sha256" : "sha1";
    require(git(copy, "init", "--quiet", "--template=", "--object-format=" + hash));
    Files.writeString(
        Files.createDirectories(copy.resolve(".git/objects/info")).resolve("alternates"),
        user.gitPath("objects") + "\n");
    Path shallow = user.gitPath("shallow");
    if (Files.exists(shallow)) {
      Files.copy(shallow, copy.resolve(".git/shallow"));
    }
    copyRemotes(user, copy);
    require(git(copy, "config", "core.hooksPath", ".git/none"));
    ProgramResult checkout = require(git(copy, "checkout", "--quiet", "--detach", commit));
    // Git goes on without a file that it cannot read.
    if (!require(git(copy, "ls-files", "--deleted")).output().isEmpty()) {
      throw new BadInputException(
          "git could not check out all files of %s\n%s".formatted(commit, checkout.lastLines(10)));
    }
    require(
        ProgramResult.run(
            copy,
            List.of("git", "update-ref", "--no-deref", "--stdin"),
            user.read("for-each-ref", "--format=update %(refname) %(objectname)")
                .lines()
                .filter(line -> line.startsWith("update "))
                .map(line -> line + "\n")
                .collect(Collectors.joining())));
  }

  private static void copyRemotes(GitRepository user, Path copy) {
    for (String setting :
        user.read("config", "--local", "--includes", "--list", "-z").split("\0", -1)) {
      String[] parts = setting.split("\n", 2);
      if (REMOTE_SETTING.matcher(parts[0]).matches()) {
        String value = parts.length > 1 ? parts[1] : "true";
        boolean relative = parts[0].endsWith(".url") && value.startsWith(".");
        require(
            git(
                copy,
                "config",
                "--add",
                parts[0],
                relative ? user.top().resolve(value).normalize().toString() : value));
      }
    }
  }
}
