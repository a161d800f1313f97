package dev.bakeoff.app.internal;

import dev.bakeoff.app.internal.console.ExitCode;
import dev.bakeoff.app.internal.output.Resources;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.core.BadInputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Write a starter problem that runs as it is.")
final class NewCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "NAME", description = "For example Lookup, or bench/word-count.")
  Path name = Path.of("");

  @Override
  public Integer call() {
    String stem = String.valueOf(name.getFileName()).replaceAll("\\.java$", "");
    String template = Resources.text("Starter.java.txt");
    if (!stem.matches("[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*")) {
      throw new BadInputException(
          "'" + stem + "' will not do as a name: use letters, digits and -");
    }
    String type =
        Pattern.compile("(?:^|[-_])(.)")
            .matcher(stem)
            .replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
    if (Pattern.compile("\\b" + type + "[<.(,> ]")
        .matcher(template.replaceAll("(//|/\\*).*", ""))
        .find()) {
      throw new BadInputException(
          "the starter uses a class called " + type + "; choose another name");
    }
    String problem = type.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    Path file = name.resolveSibling(type + ".java");
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.writeString(
          file,
          template.replace("$type", type).replace("$name", problem),
          StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(e.getFile() + " already exists, and was left as it is");
    } catch (IOException e) {
      throw new BadInputException("cannot write " + file + ": " + e);
    }
    String next = ReplayCommands.command(List.of("compare", file.toString()));
    spec.commandLine().getOut().println("Wrote " + file + ". Run it with: " + next);
    return ExitCode.FINE;
  }
}
